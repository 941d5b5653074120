import { stringify } from 'csv-stringify/sync';

/** A cell that a spreadsheet would run as a formula gets an apostrophe, which `readTable` drops. */
export function writeCsv(rows: readonly (readonly (string | null)[])[]): string {
  // Where the semicolon is the list separator, an unquoted one would start a new cell.
  return stringify([...rows], { escape_formulas: true, quoted_match: /[;\t]/ });
}

/** Midnight UTC as a plain day, and any other time in full, so that it reads back the same. */
export function writeTime(time: Date): string {
  return time.toISOString().replace('T00:00:00.000Z', '');
}
