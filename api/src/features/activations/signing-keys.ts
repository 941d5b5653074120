import { createPrivateKey, createPublicKey, type KeyObject } from 'node:crypto';
import { calculateJwkThumbprint, SignJWT, type JWTPayload } from 'jose';

export type PublicKey = {
  kty: 'OKP';
  crv: 'Ed25519';
  x: string;
  kid: string;
  alg: 'EdDSA';
  use: 'sig';
};

export interface Signer {
  sign(claims: JWTPayload): Promise<string>;
  publicKeys(): Promise<PublicKey[]>;
}

// What PKCS #8 puts before the 32 bytes of an Ed25519 key (RFC 8410).
const pkcs8Header = Buffer.from('302e020100300506032b657004220420', 'hex');

/** Signs with the first of the seeds, and publishes them all, which is how a key is rotated. */
export function createSigner(seeds: readonly string[]): Signer {
  const keys = [...new Set(seeds)].map((seed) =>
    createPrivateKey({
      key: Buffer.concat([pkcs8Header, Buffer.from(seed, 'base64')]),
      format: 'der',
      type: 'pkcs8',
    }),
  );
  const [current] = keys;
  if (!current) throw new Error('There is no key to sign licence tokens with.');
  const currentPublic = describeKey(current);
  const published = Promise.all(keys.map(describeKey));
  return {
    async sign(claims) {
      const { alg, kid } = await currentPublic;
      return new SignJWT(claims).setProtectedHeader({ alg, kid, typ: 'JWT' }).sign(current);
    },
    publicKeys: () => published,
  };
}

async function describeKey(privateKey: KeyObject): Promise<PublicKey> {
  const { x = '' } = createPublicKey(privateKey).export({ format: 'jwk' });
  const key = { kty: 'OKP', crv: 'Ed25519', x } as const;
  return { ...key, kid: await calculateJwkThumbprint(key), alg: 'EdDSA', use: 'sig' };
}
