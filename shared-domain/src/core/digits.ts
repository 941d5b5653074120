const digit = /\p{Nd}/u;

/** Writes the digits of any keyboard as 0 to 9, and full-width signs and spaces as plain ones. */
export function withPlainDigits(text: string): string {
  return text.normalize('NFKC').replace(/\p{Nd}/gu, (found) => {
    // Unicode lists each script's digits in a row, from zero.
    const point = found.codePointAt(0) ?? 0;
    let before = 0;
    while (digit.test(String.fromCodePoint(point - before - 1))) before++;
    return String(before % 10);
  });
}
