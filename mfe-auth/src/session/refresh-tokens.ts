import { AuthError } from 'aws-amplify/auth';
import {
  cognitoUserPoolsTokenProvider,
  refreshAuthTokensWithoutDedupe,
} from 'aws-amplify/auth/cognito';
import { NetworkError, noCurrentUser } from './identity-errors';
import { withTimeLimit } from './time-limit';

type Refresh = typeof refreshAuthTokensWithoutDedupe;

const refusals =
  /^(NotAuthorized|TokenRevoked|UserNotFound|UserNotConfirmed|PasswordResetRequired|RefreshTokenReuse)/;

let running: ReturnType<Refresh> | undefined;

/** Amplify's refresh, one at a time. Any failure but a refusal of the session is a passing fault. */
export const refreshTokens: Refresh = (input) =>
  (running ??= refresh(input).finally(() => (running = undefined)));

const refresh: Refresh = async (input) => {
  const [outcome] = await Promise.allSettled([
    withTimeLimit(refreshAuthTokensWithoutDedupe(input)),
  ]);

  // Amplify stores whatever comes back, or clears the store on a refusal. A late answer would undo
  // a sign-out, or end the next customer's session.
  const stored = await cognitoUserPoolsTokenProvider.authTokenStore.loadTokens();
  if (!stored) throw new AuthError({ name: 'NotAuthorizedException', message: noCurrentUser });
  if (stored.refreshToken !== input.tokens.refreshToken) return stored;

  if (outcome.status === 'fulfilled') return outcome.value;
  const error: unknown = outcome.reason;
  throw error instanceof Error && refusals.test(error.name) ? error : new NetworkError(error);
};
