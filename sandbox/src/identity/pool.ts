import { createPrivateKey, generateKeyPairSync, randomUUID, type JsonWebKey } from 'node:crypto';
import { join } from 'node:path';
import { openStateFile } from '../storage/state-file';
import { ExpiringMap } from './expiring-map';
import type { User } from './user';

/** A step of a sign-in that waits for the client's answer. */
export interface Challenge {
  name: string;
  /** Missing while the pool only pretends to know the name that was given. */
  user?: User;
  /** Gives the next step or the tokens. After a refusal the challenge stays open. */
  answer(responses: Record<string, string>): object | Promise<object>;
}

export const poolName = 'Sandbox01';
export const userPoolId = `eu-west-1_${poolName}`;
export const clientId = 'sandbox0shop0client0000001';

export interface Mail {
  to: string;
  subject: string;
  text: string;
}

export interface PoolOptions {
  dataDir: string;
  /** The sandbox's own address, which is known only once it listens. */
  url: () => string;
  /** Text messages go the same way, addressed to the phone number. */
  sendMail(mail: Mail): void;
}

export interface Pool {
  /** By `sub`. */
  users: Record<string, User>;
  signingKey: JsonWebKey & { kid: string };
  /** Sign-ins that wait for an answer, by the `Session` or secret block that names them. */
  challenges: ExpiringMap<Challenge>;
  issuer(): string;
  sendMail(mail: Mail): void;
  save(): void;
}

export function openPool({ dataDir, url, sendMail }: PoolOptions): Pool {
  const { state, save } = openStateFile<Pick<Pool, 'users' | 'signingKey'>>(
    join(dataDir, 'user-pool.json'),
    () => ({ users: {}, signingKey: generateSigningKey() }),
  );
  return {
    ...state,
    challenges: new ExpiringMap(3 * 60_000),
    issuer: () => `${url()}/cognito/${userPoolId}`,
    sendMail,
    save,
  };
}

function generateSigningKey(): Pool['signingKey'] {
  // By way of PEM: Node 20 deadlocks if it collects the generator while exporting its key as a JWK.
  const { privateKey } = generateKeyPairSync('rsa', {
    modulusLength: 2048,
    publicKeyEncoding: { type: 'spki', format: 'pem' },
    privateKeyEncoding: { type: 'pkcs8', format: 'pem' },
  });
  return { ...createPrivateKey(privateKey).export({ format: 'jwk' }), kid: randomUUID() };
}
