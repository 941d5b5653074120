import { randomUUID } from 'node:crypto';
import { createServer } from 'node:http';
import { afterAll } from '@jest/globals';
import { exportJWK, generateKeyPair, SignJWT, type JWTPayload, type KeyInput } from 'jose';
import { listen } from './test-shop';

interface Pool {
  identity: { issuer: string; clientId: string };
  /** It fails below `/down/`. */
  poolUrl: string;
  jwks: string;
  /** In seconds. */
  now: number;
  claims(changes: JWTPayload): JWTPayload;
  sign(changes: JWTPayload, key?: KeyInput, header?: object): Promise<string>;
}

/** A pool whose key the tests hold, so that they can make tokens that Cognito would not. */
export async function usePool(): Promise<Pool> {
  const { publicKey, privateKey } = await generateKeyPair('RS256');
  const jwks = JSON.stringify({ keys: [{ ...(await exportJWK(publicKey)), kid: 'one' }] });
  const pool = createServer((request, response) =>
    request.url?.startsWith('/down/') ? response.writeHead(500).end() : response.end(jwks),
  );
  const poolUrl = await listen(pool);
  afterAll(() => void pool.close().closeAllConnections());

  const identity = { issuer: `${poolUrl}/pool`, clientId: 'shop' };
  const now = Math.floor(Date.now() / 1000);
  const claims: Pool['claims'] = (changes) => ({
    iss: identity.issuer,
    aud: 'shop',
    sub: randomUUID(),
    token_use: 'id',
    email: 'pilot@example.com',
    email_verified: true,
    iat: now - 100,
    exp: now + 3600,
    ...changes,
  });
  const sign: Pool['sign'] = (changes, key = privateKey, header = {}) =>
    new SignJWT(claims(changes))
      .setProtectedHeader({ alg: 'RS256', kid: 'one', ...header })
      .sign(key);
  return { identity, poolUrl, jwks, now, claims, sign };
}
