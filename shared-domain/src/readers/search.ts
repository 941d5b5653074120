import { apostrophes, dashes, plainCharacters } from './characters';
import { inKeyAlphabet, lookupKey } from './key';

/** The letters that are no plain letter with an accent, as they are typed without their key. */
export const plainLetters: Partial<Record<string, string>> = {
  ß: 'ss',
  æ: 'ae',
  œ: 'oe',
  ø: 'o',
  ł: 'l',
  đ: 'd',
  ð: 'd',
  þ: 'th',
  ħ: 'h',
  ı: 'i',
  ς: 'σ',
};
const writtenOut: Partial<Record<string, string>> = { ä: 'ae', ö: 'oe', ø: 'oe', ü: 'ue', å: 'aa' };

/** A shorter word, such as `zoe`, would turn up by chance in the keys of a large school. */
const shortestCorrection = 5;

export interface Searchable {
  lookupKey: string;
  texts: (string | null | undefined)[];
}

/**
 * Reads a search into its test: part of the key, or words that are all somewhere in the texts.
 * Letter case, accents, apostrophes and the kind of dash make no difference.
 */
export function readSearch(typed: string): (item: Searchable) => boolean {
  const words = typed.trim().split(/\s+/).map(spellings);
  const exact = lookupKey(typed);
  const corrected = exact.length >= shortestCorrection ? inKeyAlphabet(exact) : undefined;
  return ({ lookupKey: key, texts }) => {
    if ([exact, corrected].some((part) => part && key.includes(part))) return true;
    const text = spellings(texts.join('\n')).join('\n');
    return words.every((word) => word.some((spelling) => text.includes(spelling)));
  };
}

/**
 * A name as it is stored for searching: each word in each of its spellings. SQL cannot work it out,
 * because what it makes of case and accents depends on the database's locale.
 */
export function nameWords(name: string | null): string | null {
  const words = spellings(name ?? '').flatMap((text) => text.match(/[\p{L}\p{M}\p{N}]+/gu) ?? []);
  return [...new Set(words)].join(' ') || null;
}

/** `Müller` is typed as `muller` and as `mueller`. */
export function spellings(text: string): string[] {
  const lower = plainCharacters(text.replace(apostrophes, '')).toLowerCase().replace(dashes, ' ');
  return [...new Set([lower, replaceLetters(lower, writtenOut)])].map((spelling) =>
    replaceLetters(
      spelling.normalize('NFD').replace(/[\u0300-\u036f]/g, ''),
      plainLetters,
    ).normalize(),
  );
}

function replaceLetters(text: string, letters: Partial<Record<string, string>>): string {
  return text.replace(/\P{ASCII}/gu, (letter) => letters[letter] ?? letter);
}
