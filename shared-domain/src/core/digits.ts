const isDigit = (codePoint: number): boolean => /\p{Nd}/u.test(String.fromCodePoint(codePoint));

/** Writes the digits of any script as 0 to 9. Unicode keeps each script's ten together, in order. */
export function asciiDigits(text: string): string {
  return text.replace(/(?!\d)\p{Nd}/gu, (digit) => {
    const codePoint = digit.codePointAt(0) ?? 0;
    let zero = codePoint;
    while (isDigit(zero - 1)) zero--;
    return String((codePoint - zero) % 10);
  });
}
