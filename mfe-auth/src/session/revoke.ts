import { Amplify } from 'aws-amplify';
import { NetworkError, signOutTimeout } from './identity-errors';

/**
 * Ends sessions at Cognito. Amplify's own sign-out waits for ever, hides every failure, and clears
 * the token store whenever the answer comes, by when it may hold the next customer's tokens.
 */
export async function revoke(
  operation: 'RevokeToken' | 'GlobalSignOut' | 'DeleteUser',
  input: { Token: string } | { AccessToken: string },
  limitMs = 3000,
): Promise<void> {
  const pool = Amplify.getConfig().Auth?.Cognito;
  const region = pool?.userPoolId?.split('_')[0];
  const signal = AbortSignal.timeout(limitMs);
  const response = await fetch(
    pool?.userPoolEndpoint ?? `https://cognito-idp.${region}.amazonaws.com/`,
    {
      method: 'POST',
      headers: {
        'content-type': 'application/x-amz-json-1.1',
        'x-amz-target': `AWSCognitoIdentityProviderService.${operation}`,
      },
      body: JSON.stringify(
        'Token' in input ? { ...input, ClientId: pool?.userPoolClientId } : input,
      ),
      keepalive: true,
      signal,
    },
  ).catch((error: unknown) => {
    throw signal.aborted ? new Error(signOutTimeout) : new NetworkError(error);
  });
  if (response.ok) return;
  const refusal = (await response.json().catch(() => null)) as { message?: string } | null;
  throw refusal?.message ? new Error(refusal.message) : new NetworkError(response.status);
}
