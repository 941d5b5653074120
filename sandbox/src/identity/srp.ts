import { createHash, createHmac, getDiffieHellman, hkdfSync, randomBytes } from 'node:crypto';
import { invalidParameter } from './cognito-error';

// Cognito's SRP-6a: the 3072-bit group of RFC 3526, SHA-256, and an HKDF step of its own.
const N = BigInt(`0x${getDiffieHellman('modp15').getPrime('hex')}`);
const g = 2n;
const k = hash(toBytes(N), toBytes(g));

/** What a server keeps of a password, in hexadecimal. */
export interface Credential {
  salt: string;
  verifier: string;
}

/** Whose password it is: a user of a pool, or a device of a device group. */
export interface Subject {
  realm: string;
  id: string;
}

export interface Claim {
  timestamp: string;
  signature: string;
}

export interface Exchange {
  parameters: { SALT: string; SRP_B: string; SECRET_BLOCK: string };
  accepts(claim: Claim): boolean;
}

export function createCredential(subject: Subject, password: string): Credential {
  return deriveCredential(subject, password, randomBytes(16).toString('hex'));
}

export function matchesPassword(known: Credential, subject: Subject, password: string): boolean {
  return deriveCredential(subject, password, known.salt).verifier === known.verifier;
}

/** Answers a client's public value, and can then tell whether the client knew the password. */
export function startExchange(known: Credential, subject: Subject, clientValue: string): Exchange {
  const A = /^[\da-f]{1,800}$/i.test(clientValue) ? fromHex(clientValue) : 0n;
  if (A % N === 0n) throw invalidParameter('SRP_A is not valid.');
  const v = fromHex(known.verifier);
  const b = fromHex(randomBytes(32).toString('hex'));
  const B = (k * v + power(g, b)) % N;
  const secretBlock = randomBytes(48);
  return {
    parameters: {
      SALT: known.salt,
      SRP_B: B.toString(16),
      SECRET_BLOCK: secretBlock.toString('base64'),
    },
    accepts({ timestamp, signature }) {
      const u = hash(toBytes(A), toBytes(B));
      const S = power(A * power(v, u), b);
      const key = hkdfSync('sha256', toBytes(S), toBytes(u), 'Caldera Derived Key', 16);
      const expected = createHmac('sha256', Buffer.from(key))
        .update(subject.realm + subject.id)
        .update(secretBlock)
        .update(timestamp);
      return expected.digest('base64') === signature;
    },
  };
}

function deriveCredential({ realm, id }: Subject, password: string, salt: string): Credential {
  const secret = createHash('sha256').update(`${realm}${id}:${password}`).digest();
  return { salt, verifier: power(g, hash(toBytes(fromHex(salt)), secret)).toString(16) };
}

function power(base: bigint, exponent: bigint): bigint {
  let result = 1n;
  for (const bit of exponent.toString(2)) {
    result = (result * result) % N;
    if (bit === '1') result = (result * base) % N;
  }
  return result;
}

function hash(...parts: Buffer[]): bigint {
  return fromHex(createHash('sha256').update(Buffer.concat(parts)).digest('hex'));
}

function fromHex(hex: string): bigint {
  return BigInt(`0x${hex}`);
}

/** Big-endian with a sign bit, as Java's BigInteger writes a number. */
function toBytes(value: bigint): Buffer {
  const digits = value.toString(16);
  const hex = digits.length % 2 === 0 ? digits : `0${digits}`;
  return Buffer.from(/^[89a-f]/.test(hex) ? `00${hex}` : hex, 'hex');
}
