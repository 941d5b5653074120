import { asciiDigits } from '../core/digits';

/** Any hyphen or dash, with the minus sign and the long mark that Japanese keyboards type for one. */
export const dashes = /[\p{Pd}\u2212\u30fc]/gu;

/** What phones and word processors turn a typed apostrophe into, and the accents used for one. */
export const apostrophes = /['‘’‛ʼʻ′´]/g;

/** Narrows full-width characters, and drops the invisible ones that come with pasted text. */
export function plainCharacters(text: string): string {
  return asciiDigits(text.normalize('NFKC').replace(/\p{Cf}/gu, ''));
}

/** For codes and keys, where spaces and dashes only group the symbols. */
export function ungrouped(text: string): string {
  return plainCharacters(text).replace(dashes, '').replace(/\s/g, '');
}
