/**
 * Thrown while rendering to ask for the shared error page, with this message. It means that the
 * request was wrong, not the module, so it never counts against a release.
 */
export class PageError extends Error {
  override readonly name = 'PageError';
}
