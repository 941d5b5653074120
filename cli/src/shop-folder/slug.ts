/** Letters that Unicode does not take apart into a Latin letter and an accent. */
const spellings: Record<string, string> = {
  ß: 'ss',
  æ: 'ae',
  œ: 'oe',
  ø: 'o',
  ł: 'l',
  đ: 'd',
  ð: 'd',
  þ: 'th',
  ı: 'i',
};

/** Empty for a text with no Latin letter or digit. */
export function toSlug(text: string): string {
  const folded = text
    .replace(/['’™®©]/g, '')
    .normalize('NFKD')
    .toLowerCase()
    .replace(/\p{M}/gu, '')
    .replace(/./gu, (letter) => spellings[letter] ?? letter);
  return (folded.match(/[a-z\d]+/g) ?? []).join('-');
}
