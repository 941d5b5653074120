import { badRequest, ProblemError } from '../http/problem';

/** A row that is not empty, with its number as a spreadsheet shows it. */
export interface Row {
  number: number;
  cells: string[];
  /** The columns whose cells a workbook holds as numbers or dates, and so not as they were typed. */
  numeric?: number[];
  /** The columns whose cells had a line break or tab inside, which is now a space. */
  joined?: number[];
  /** Whether one of those cells has what looks like a whole row in it. */
  hidesRow?: boolean;
  /** Whether a workbook hides the row, as a filter does. */
  isHidden?: boolean;
}

export interface Sheet {
  name: string;
  rows: Row[];
}

export interface FileLimits {
  bytes: number;
  unzippedBytes: number;
  rows: number;
  /** The empty cells to the left of one count too. */
  cells: number;
}

/** As many as a spreadsheet has. */
export const maxColumns = 16_384;

/** How far down a header is looked for. The rows above it do not count against the limit. */
export const headerSearchRows = 50;

/** How many of a row's cells tell whether it is the header. */
export const headerSearchColumns = 1000;

/** Whether the text has something like an e-mail address, valid or not. */
export function hasAddress(text: string): boolean {
  return /\S@\S/.test(text);
}

export function hasInnerBreak(rawCell: string): boolean {
  return /[\r\n\t]/.test(rawCell.trim());
}

/** Such as `#N/A` and `#REF!`. */
export function isSpreadsheetError(text: string): boolean {
  return /^#(N\/A|[A-Z/0]+[!?])$/.test(text);
}

/** The form in which two spellings of a heading are equal. */
export function comparableHeading(text: string): string {
  if (!text) return '';
  return text
    .slice(0, 200)
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[^\p{L}\d]/gu, '');
}

export function unreadable(detail: string): ProblemError {
  return badRequest('unreadable-file', detail);
}

export function addressAboveHeader(header: Row): ProblemError {
  return unreadable(
    `There is an e-mail address above the header in row ${header.number}. Move its row below the header, or delete it.`,
  );
}

export function tooManyBytes(limit: number, when = ''): ProblemError {
  const detail = `The file is larger than ${limit / 2 ** 20} MB${when}. Split it into smaller files.`;
  return new ProblemError(413, 'too-large', detail);
}

export function tooManyRows(limit: number): ProblemError {
  const detail = `The file has more than ${limit.toLocaleString('en-GB')} rows. Split it into smaller files.`;
  return new ProblemError(413, 'too-large', detail);
}
