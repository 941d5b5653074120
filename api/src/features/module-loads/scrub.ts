const removed = '[removed]';

/** The most that a browser sends of a message. */
export const sentLength = 500;
const keptLength = 300;

const rules: [RegExp, string][] = [
  // The query or fragment of an address or a path, and the password in an address.
  [/(\/[^\s?#]*)[?#]\S+/g, '$1'],
  [/\/\/[^\s/]*@/g, '//'],
  [/[?&#][\w.[\]-]+=\S*/g, ''],
  // E-mail and network addresses.
  [/[^\s"<>(),;:]+(@|%40)[^\s"'<>(),;:]+/g, removed],
  [/\b\d{1,3}(\.\d{1,3}){3}\b|([\da-f]{0,4}:){2,7}[\da-f]{1,4}\b/gi, removed],
  // Whatever calls itself a secret.
  [/\b(Bearer )\S+/gi, `$1${removed}`],
  [/((?:key|token|password|secret)(?:=|["']: ?))("[^"]*"?|\S+)/gi, `$1${removed}`],
  [/\beyJ[\w.-]+/g, removed],
  // A key in groups: in any case with dashes, and in capitals or with digits when spaced.
  [/\b[a-z\d]{5}(\p{Pd}[a-z\d]{5}){2,}\b/giu, removed],
  [/\b[A-Z\d]{3,}([ \p{Pd}][A-Z\d]{3,}){2,}\b/gu, removed],
  [/\b(?=[a-z ]{0,28}\d)[a-z\d]{5}( [a-z\d]{5}){4,}\b/gi, removed],
];

/** Imported keys have any form, and ids would make each report an error of its own. */
function looksRandom(word: string): boolean {
  const isCamelCase = /^[A-Z]?[a-z]+([A-Z][a-z]+){2,}$/.test(word);
  return /\d\D*\d/.test(word) || (word.length >= 25 && !isCamelCase);
}

/** A stranger's message as one line with nothing private in it. The version's own name may stay. */
export function scrub(message: string, version: string): string {
  // The last word of a message that was cut may be a part of something that no rule would know.
  const whole = message.length < sentLength ? message : message.replace(/\S+$/, '');
  const line = whole
    .normalize('NFKC')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .replace(/\p{C}/gu, '');
  const text = rules
    .reduce(
      (rest, [pattern, replacement]) => rest.replace(pattern, replacement),
      line.slice(0, sentLength),
    )
    .replace(/[\w+-][\w.+-]{7,}/g, (word) =>
      word !== version && word.split('.').some((part) => part.length >= 8 && looksRandom(part))
        ? removed
        : word,
    );
  return [...text.trim()].slice(0, keptLength).join('');
}
