import { cognitoEndpoint, issuerOf, updatedIssuerOf } from '../settings/shop-settings';
import { defineCheck, Fault } from './check';

async function requireKeys(issuer: string): Promise<void> {
  const url = `${issuer}/.well-known/jwks.json`;
  const response = await fetch(url, { signal: AbortSignal.timeout(10_000) });
  const { keys } = (await response.json().catch(() => ({}))) as { keys?: unknown[] };
  if (!keys?.length) throw new Error(`${url} answered ${response.status}, with no keys.`);
}

/** Offers a token that is no token. That takes no credentials, and its refusal tells of the client. */
async function requireClient(endpoint: string, clientId: string): Promise<void> {
  const response = await fetch(endpoint, {
    method: 'POST',
    headers: {
      'content-type': 'application/x-amz-json-1.1',
      'x-amz-target': 'AWSCognitoIdentityProviderService.InitiateAuth',
    },
    body: JSON.stringify({
      ClientId: clientId,
      AuthFlow: 'REFRESH_TOKEN_AUTH',
      AuthParameters: { REFRESH_TOKEN: 'none' },
    }),
    signal: AbortSignal.timeout(10_000),
  });
  const refusal = (await response.json().catch(() => ({}))) as { __type?: string };
  if (refusal.__type !== 'ResourceNotFoundException') return;
  throw new Fault(
    'Cognito has no such app client in the pool’s region, so nobody can sign in.',
    'Copy the id of the pool’s app client to COGNITO_CLIENT_ID.',
  );
}

export const cognitoCheck = defineCheck({
  name: 'cognito',
  needs: ['COGNITO_USER_POOL_ID'],
  reads: /^COGNITO_(ENDPOINT|ISSUER)$/,
  fix: "Check COGNITO_USER_POOL_ID, and that this computer may reach Cognito in the pool's region.",
  async run(settings) {
    await requireKeys(issuerOf(settings)).catch((error: unknown) => {
      const updated = updatedIssuerOf(settings);
      if (!updated) throw error;
      return requireKeys(updated);
    });
    const { COGNITO_USER_POOL_ID: pool, COGNITO_CLIENT_ID: clientId } = settings;
    if (clientId) await requireClient(settings.COGNITO_ENDPOINT ?? cognitoEndpoint(pool), clientId);
    return 'The pool publishes its signing keys.';
  },
});
