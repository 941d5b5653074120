import { createPublicKey, verify } from 'node:crypto';

function decode(part = '') {
  try {
    return JSON.parse(Buffer.from(part, 'base64url').toString()) ?? {};
  } catch {
    return {};
  }
}

/** What a token says, which proves nothing. */
export const claimsOf = (token = '') => decode(token.split('.')[1]);

/** Gives the token's claims, or throws. Needs no network. */
export function check({ token, publicKeys, deviceId }) {
  if (!token) throw new Error('This device is not activated.');
  const [header, payload, signature = ''] = token.split('.');
  const { alg, kid } = decode(header);
  const jwk = publicKeys.find((key) => key.kid === kid);
  const isSigned =
    alg === 'EdDSA' &&
    jwk &&
    verify(
      null,
      Buffer.from(`${header}.${payload}`),
      createPublicKey({ key: jwk, format: 'jwk' }),
      Buffer.from(signature, 'base64url'),
    );
  if (!isSigned) throw new Error('The token was not signed by the shop.');

  const claims = decode(payload);
  if (claims.deviceId !== deviceId) throw new Error('The token is for another device.');
  if (Date.now() / 1000 >= claims.exp) {
    throw new Error(`The token has run out. ${claims.offline ? 'Get a new one' : 'Refresh it'}.`);
  }
  return claims;
}
