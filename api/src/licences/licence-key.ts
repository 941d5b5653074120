import { randomBytes } from 'node:crypto';

// Crockford's 32 symbols, without the letters that are read as digits.
const alphabet = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';

/** 125 random bits, as five groups of five. */
export function makeKey(): string {
  const symbols = Array.from(randomBytes(25), (byte) => alphabet[byte % alphabet.length]).join('');
  return symbols.replace(/(.{5})(?=.)/g, '$1-');
}

/** The form in which a key is looked up: any case, with or without spaces and dashes. */
export function lookupKey(key: string): string {
  return key.replace(/[\s\p{Pd}\p{Cf}]/gu, '').toUpperCase();
}

/** The shop's own keys never are, but an imported one may be. */
export function isGuessable(key: string): boolean {
  return lookupKey(key).length < 20;
}
