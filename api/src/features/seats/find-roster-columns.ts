import type { Table } from '../../platform/spreadsheets/read-table';
import {
  addressAboveHeader,
  comparableHeading,
  hasAddress,
  headerSearchColumns,
  unreadable,
  type Row,
} from '../../platform/spreadsheets/sheet';
import { looksLikeName, maySplitAddress } from './roster-entry';
import {
  addressHeading,
  exactHeader,
  listNameColumns,
  mentionsMail,
  scoreHeader,
  someoneElse,
} from './roster-headings';

/** Counted from 0. */
export interface RosterColumns {
  email: number;
  name: number[];
}

/** Gives nothing for a list, whose lines are read one by one. Throws where the owner has to say. */
export function findRosterColumns({ header, rows, delimiter }: Table): RosterColumns | undefined {
  const withAddress = rows.filter(({ cells }) => cells.some(hasAddress));
  if (header) return header.cells.length > 1 ? byHeadings(header, withAddress) : undefined;
  checkIsList(rows, withAddress, delimiter);
  return byContents(withAddress, delimiter);
}

/** A line such as `Carl, no email` only looks like a header: there is no address under it. */
export function isRealHeader(header: Row, rows: Row[]): boolean {
  const headings = header.cells.map(comparableHeading);
  if (headings.some((heading) => addressHeading.test(heading))) return true;
  const holding = addressColumns(rows);
  return (
    holding.some((index) => mentionsMail(headings[index] ?? '')) ||
    (holding.length > 0 && listNameColumns(headings).length > 0)
  );
}

export function mayBeSplit({ cells }: Row, email: number, delimiter: string | undefined): boolean {
  return isTyped(delimiter) && maySplitAddress(cells[email - 1] ?? '', cells[email] ?? '');
}

/** Whether the delimiter is one that people type, in running text or by a slip. */
export function isTyped(delimiter: string | undefined): boolean {
  return delimiter === ',' || delimiter === ';';
}

function addressColumns(rows: Row[]): number[] {
  const columns = new Set<number>();
  for (const { cells } of rows) cells.forEach((cell, at) => hasAddress(cell) && columns.add(at));
  return [...columns].sort((a, b) => a - b);
}

function byHeadings(header: Row, rows: Row[]): RosterColumns {
  const headings = header.cells.map(comparableHeading);
  const where = (test: (heading: string, index: number) => boolean): number[] =>
    headings.flatMap((heading, index) => (test(heading, index) ? [index] : []));
  const exact = where((heading) => addressHeading.test(heading));
  const holding = addressColumns(rows);
  const isHolding = new Set(holding);
  const likely = where((heading, index) => mentionsMail(heading) || isHolding.has(index));
  const [email = holding[0] ?? 0, other] = exact.length > 0 ? exact : likely;
  const quoted = (index: number): string => `"${header.cells[index]?.slice(0, 100)}"`;
  if (other !== undefined) {
    throw unreadable(
      `Both ${quoted(email)} and ${quoted(other)} could hold the students’ addresses. Choose one, or name it "Email".`,
    );
  }
  if (someoneElse.test(headings[email] ?? '')) {
    throw unreadable(
      `${quoted(email)} may not hold the students’ own addresses. Choose the column that does, or name it "Email".`,
    );
  }
  const choices = listNameColumns(headings.map((heading, at) => (at === email ? '' : heading)));
  return { email, name: choices.find((columns) => makeUpNames(columns, rows)) ?? [] };
}

/** Not if one of the columns is empty, or if `Name` mostly has the `Surname` in it already. */
function makeUpNames(columns: number[], rows: Row[]): boolean {
  const names = rows.map(({ cells }) => columns.map((at) => cells[at] ?? ''));
  const has = (whole: string, part: string): boolean =>
    whole !== part && ` ${whole.replace(',', '')} `.includes(` ${part} `);
  const repeats = names.filter(([a = '', b = '']) => has(a, b) || has(b, a));
  const areFilled = columns.every((_, index) => names.some((parts) => parts[index]));
  return areFilled && repeats.length * 2 <= rows.length;
}

/** In a table, unlike a list, some of the addresses may be those of parents or teachers. */
function checkIsList(rows: Row[], withAddress: Row[], delimiter: string | undefined): void {
  const wide = rows.filter(({ cells }) => cells.filter(Boolean).length > 1);
  const header = wide.find(
    ({ cells }) =>
      /mail|courriel/i.test(cells.join()) &&
      scoreHeader(cells.slice(0, headerSearchColumns)) === exactHeader,
  );
  if (header) throw addressAboveHeader(header);

  const double = wide.find(
    ({ cells }) => new Set(cells.filter(hasAddress).map((cell) => cell.toLowerCase())).size > 1,
  );
  const isFromMailProgram = wide.every(({ cells }) => cells.some((cell) => cell.includes('<')));
  if (!double || wide.length === 1 || isFromMailProgram) return;
  const isRunningText =
    isTyped(delimiter) &&
    wide.every(({ cells }) => cells.some(hasAddress)) &&
    withAddress.some(({ cells }) => cells.filter(Boolean).every(hasAddress));
  if (isRunningText) return;
  throw unreadable(
    `Row ${double.number} has addresses in several columns. Choose the students’ column, name it "Email", or put one address on each line.`,
  );
}

/** Rows without a header are a table if each has a bare address, and all in the same column. */
function byContents(rows: Row[], delimiter: string | undefined): RosterColumns | undefined {
  const [email, other] = addressColumns(rows);
  if (email === undefined || other !== undefined) return undefined;
  const isBare = rows.every(({ cells }) => !/[\s<,;]/.test(cells[email] ?? ''));
  const split = rows.filter((row) => mayBeSplit(row, email, delimiter)).length;
  // Only several rows that are alike tell a column of names from a slip of the finger.
  const mayBeSlip = split > 0 && (split < 3 || split * 2 < rows.length);
  if (!isBare || mayBeSlip || rows.every(({ cells }) => cells.length === 1)) return undefined;

  const names = new Map<number, string[]>();
  for (const { cells } of rows) {
    cells.forEach((cell, at) => {
      if (!cell || !looksLikeName(cell)) return;
      if (!names.has(at)) names.set(at, []);
      names.get(at)?.push(cell);
    });
  }
  const isMost = (cells: string[] = []): boolean => cells.length * 2 >= rows.length;
  // A few words that come again and again are those of courses, schools or results.
  const holdsNames = (at: number): boolean =>
    isMost(names.get(at)) &&
    (rows.length < 3 || new Set(names.get(at)).size * 2 > Math.min(names.get(at)?.length ?? 0, 10));
  const [first] = [...names.keys()].filter(holdsNames).sort((a, b) => a - b);
  if (first === undefined) return { email, name: [] };
  const isHalf = isMost(names.get(first)?.filter((name) => !name.includes(' ')));
  return { email, name: isHalf && holdsNames(first + 1) ? [first, first + 1] : [first] };
}
