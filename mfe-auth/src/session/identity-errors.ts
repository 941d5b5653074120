import { AuthError } from 'aws-amplify/auth';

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

/**
 * Whether the pool itself turned a request down and said why, as a publisher's own sign-up rule
 * does. Cognito's complaints about a parameter or an app client are written for programmers.
 */
export function isExplainedRefusal(error: unknown): boolean {
  if (!(error instanceof AuthError) || error.metadata?.httpStatusCode !== 400) return false;
  const isTechnical = /^(Invalid(Parameter|Lambda)|Unexpected|Resource|Serialization|Unknown)/;
  return !isTechnical.test(error.name) && error.message !== 'Unknown error';
}
