import { plainLetters } from '@aerodeck/shared-domain/readers';

/** Empty for a text with no Latin letter or digit. */
export function toSlug(text: string): string {
  const folded = text
    .replace(/['’™®©]/g, '')
    .normalize('NFKD')
    .toLowerCase()
    .replace(/\p{M}/gu, '')
    .replace(/./gu, (letter) => plainLetters[letter] ?? letter);
  return (folded.match(/[a-z\d]+/g) ?? []).join('-');
}
