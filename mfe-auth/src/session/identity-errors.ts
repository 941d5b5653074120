export const configurationError =
  'Configuration error (see console) – please contact the administrator';
export const signOutTimeout = 'Signout timeout fail';
export const tookTooLong = 'Signing in took too long. Please start again.';
export const noCurrentUser = 'No current user.';

// Cognito gives most of these the same name as a wrong password, so only the text tells them apart.
const invalidSessionMessages = new Set([
  'Access Token has been revoked',
  'Refresh Token has been revoked',
  'Refresh Token has expired',
  'User is disabled.',
  'User does not exist.',
  'Password reset required for the user',
]);

export function isInvalidSession(error: unknown): error is Error {
  return error instanceof Error && invalidSessionMessages.has(error.message);
}

/** Under this name, Amplify keeps the tokens and its widget keeps the customer signed in. */
export class NetworkError extends Error {
  override readonly name = 'NetworkError';

  constructor(cause?: unknown) {
    super('A network error has occurred.', { cause });
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
