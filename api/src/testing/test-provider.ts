import { createHash, randomUUID } from 'node:crypto';
import { TestCustomer } from './test-customer';
import type { TestShop } from './test-shop';

type Provider = 'Google' | 'Facebook';

/** Signs in at the sandbox's stand-in for a provider. Only Google vouches for the address. */
export async function signInWith(
  t: TestShop,
  provider: Provider,
  email: string,
): Promise<TestCustomer & { accessToken: string }> {
  const post = (path: string, form: Record<string, string>): Promise<Response> =>
    fetch(t.sandbox.url + path, {
      method: 'POST',
      body: new URLSearchParams(form),
      redirect: 'manual',
    });
  const client = { client_id: t.sandbox.identity.clientId, redirect_uri: `${t.url}/sign-in` };
  const verifier = randomUUID();
  const query = new URLSearchParams({
    ...client,
    response_type: 'code',
    identity_provider: provider,
    state: 'state',
    code_challenge: createHash('sha256').update(verifier).digest('base64url'),
    code_challenge_method: 'S256',
  });
  const form = { email, ...(provider === 'Google' && { verified: 'on' }) };
  const back = (await post(`/oauth2/authorize?${query}`, form)).headers.get('location') ?? '';
  const code = new URL(back).searchParams.get('code') ?? '';
  const grant = { ...client, grant_type: 'authorization_code', code, code_verifier: verifier };
  const tokens = (await (await post('/oauth2/token', grant)).json()) as Record<string, string>;
  const accessToken = tokens.access_token ?? '';
  return Object.assign(new TestCustomer(t, email, tokens.id_token ?? ''), { accessToken });
}
