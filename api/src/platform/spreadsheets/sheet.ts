import { badRequest, ProblemError } from '../http/problem';

/** A row that is not empty, with its number as a spreadsheet shows it. */
export interface Row {
  number: number;
  cells: string[];
  /** Which cells a workbook holds as numbers or dates, and so not as they were typed. */
  numeric?: boolean[];
}

export interface Sheet {
  name: string;
  rows: Row[];
}

export interface FileLimits {
  bytes: number;
  unzippedBytes: number;
  rows: number;
}

/** How far down a header is looked for. The rows above it do not count against the limit. */
export const headerSearchRows = 50;

/** Whether the text has something like an e-mail address, valid or not. */
export function hasAddress(text: string): boolean {
  return /\S@\S/.test(text);
}

/** The form in which two spellings of a heading are equal. */
export function comparableHeading(text: string): string {
  return text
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
