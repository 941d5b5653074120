import { randomBytes } from 'node:crypto';
import { keyAlphabet, keyLength, lookupKey } from '@aerodeck/shared-domain/readers';

/** 125 random bits, as five groups of five. */
export function makeKey(): string {
  const symbols = Array.from(
    randomBytes(keyLength),
    (byte) => keyAlphabet[byte % keyAlphabet.length],
  );
  return symbols.join('').replace(/(.{5})(?=.)/g, '$1-');
}

/** The shop's own keys never are, but an imported one may be. */
export function isGuessable(key: string): boolean {
  return lookupKey(key).length < 20;
}
