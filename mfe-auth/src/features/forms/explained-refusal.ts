import { AuthError } from 'aws-amplify/auth';

/**
 * Whether the pool itself turned a request down and said why, as a publisher's own sign-up rule
 * does. Cognito's complaints about a parameter or an app client are written for programmers.
 */
export function isExplainedRefusal(error: unknown): boolean {
  if (!(error instanceof AuthError) || error.metadata?.httpStatusCode !== 400) return false;
  const isTechnical = /^(Invalid(Parameter|Lambda)|Unexpected|Resource|Serialization|Unknown)/;
  return !isTechnical.test(error.name) && error.message !== 'Unknown error';
}
