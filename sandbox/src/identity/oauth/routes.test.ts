import { createHash } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { decodeJwt } from 'jose';
import { startSandbox, type Sandbox } from '../../start-sandbox';

const dataDir = mkdtempSync(join(tmpdir(), 'oauth-'));
const redirect_uri = 'http://localhost:3000/sign-in';
const code_verifier = 'a secret that only the browser knows';
let sandbox: Sandbox;

beforeAll(async () => {
  sandbox = await startSandbox({ port: 0, dataDir });
});
afterAll(async () => {
  await sandbox.close();
  rmSync(dataDir, { recursive: true });
});

function post(path, form) {
  return fetch(sandbox.url + path, {
    method: 'POST',
    body: new URLSearchParams(form),
    redirect: 'manual',
  });
}

function authorise(changes = {}) {
  const query = new URLSearchParams({
    client_id: sandbox.identity.clientId,
    response_type: 'code',
    identity_provider: 'Google',
    redirect_uri,
    state: 'state',
    code_challenge: createHash('sha256').update(code_verifier).digest('base64url'),
    code_challenge_method: 'S256',
    ...changes,
  });
  return post(`/oauth2/authorize?${query}`, { email: 'pilot@example.com', verified: 'on' });
}

async function newCode() {
  return new URL((await authorise()).headers.get('location')).searchParams.get('code');
}

async function redeem(code, changes = {}) {
  const { clientId: client_id } = sandbox.identity;
  const form = { grant_type: 'authorization_code', client_id, code, code_verifier, redirect_uri };
  return (await post('/oauth2/token', { ...form, ...changes })).json();
}

test('a code gives tokens once', async () => {
  const code = await newCode();
  expect(decodeJwt((await redeem(code)).id_token)).toMatchObject({
    email: 'pilot@example.com',
    email_verified: true,
    identities: [{ providerName: 'Google' }],
  });
  expect(await redeem(code)).toEqual({ error: 'invalid_grant' });
});

test.each([{ code_verifier: 'a guess' }, { redirect_uri: 'http://localhost:3000/' }])(
  'a code is refused with %j',
  async (change) => {
    expect(await redeem(await newCode(), change)).toEqual({ error: 'invalid_grant' });
  },
);

test.each([
  { redirect_uri: 'http://localhost.example/' },
  { redirect_uri: 'javascript:void(0)' },
  { identity_provider: 'Other' },
  { code_challenge_method: 'plain' },
])('nobody is redirected for %j', async (change) => {
  const response = await authorise(change);
  expect(response.status).toBe(400);
  expect(await response.text()).toContain(Object.keys(change)[0]);
});
