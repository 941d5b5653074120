/** One line about any thrown value, for a log or the operator. */
export function describeError(error: unknown): string {
  // A refused connection to a name with several addresses has no message of its own.
  const { message, code } = Object(error) as { message?: string; code?: string };
  return (message || code || String(error)).replace(/[\s\0]+/g, ' ').slice(0, 500);
}
