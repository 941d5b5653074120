import { stringify } from 'csv-stringify/sync';

/** A cell that a spreadsheet would run as a formula gets an apostrophe, which `readTable` drops. */
export function writeCsv(rows: readonly (readonly (string | number | null)[])[]): string {
  // A negative number is no formula, and must stay a number.
  const cast = { number: (value: number) => ({ value: String(value), escape_formulas: false }) };
  // Where the semicolon is the list separator, an unquoted one would start a new cell.
  return stringify([...rows], { cast, escape_formulas: true, quoted_match: /[;\t]/ });
}

/** Midnight UTC as a plain day, and any other time in full, so that it reads back the same. */
export function writeTime(time: Date): string {
  return time.toISOString().replace('T00:00:00.000Z', '');
}
