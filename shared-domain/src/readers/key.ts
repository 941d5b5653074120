import { ungrouped } from './characters';

/** Crockford's 32 symbols, without the letters that are read as digits. */
export const keyAlphabet = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';
export const keyLength = 25;

/** For each symbol, the Latin, Cyrillic and Greek capitals that are typed for it. */
const lookAlikes = {
  0: 'O\u041e\u039f',
  1: 'IL\u0130\u0406\u0399',
  A: '\u0410\u0391',
  B: '\u0412\u0392',
  C: '\u0421',
  E: '\u0415\u0395',
  H: '\u041d\u0397',
  K: '\u041a\u039a',
  M: '\u041c\u039c',
  N: '\u039d',
  P: '\u0420\u03a1',
  T: '\u0422\u03a4',
  X: '\u0425\u03a7',
  Y: '\u0423\u03a5',
  Z: '\u0396',
};
const symbolOf = new Map(
  Object.entries(lookAlikes).flatMap(([symbol, letters]) =>
    Array.from(letters, (letter) => [letter, symbol] as const),
  ),
);

/** The form in which a key is stored and looked up: any case, with or without spaces and dashes. */
export function lookupKey(typed: string): string {
  return ungrouped(typed).toUpperCase();
}

/** The text in our own keys' symbols, with `0` for `O`. Missing if it has any other character. */
export function inKeyAlphabet(typed: string): string | undefined {
  const symbols = Array.from(lookupKey(typed), (letter) => symbolOf.get(letter) ?? letter);
  return symbols.every((symbol) => keyAlphabet.includes(symbol)) ? symbols.join('') : undefined;
}

/**
 * A key as it was typed, and the key of ours that it may be a slip for. Only a whole key of our
 * length is corrected, so that one guess never tries two of the short keys that imports bring.
 */
export function readKey(typed: string): { exact: string; corrected: string | undefined } {
  const exact = lookupKey(typed);
  const ours = exact.length === keyLength ? inKeyAlphabet(exact) : undefined;
  return { exact, corrected: ours === exact ? undefined : ours };
}
