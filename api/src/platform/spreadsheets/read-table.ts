import { setImmediate as nextTurn } from 'node:timers/promises';
import { decodeText, type Encoding } from './decode-text';
import { readCsv, type HeaderScore } from './read-csv';
import { readWorkbook } from './read-workbook';
import {
  hasAddress,
  headerSearchColumns,
  headerSearchRows,
  tooManyBytes,
  tooManyRows,
  unreadable,
  type FileLimits,
  type Row,
  type Sheet,
} from './sheet';

export interface Table {
  /** The rows above the header. */
  titles: Row[];
  /** Of the rows above the first address, the one that looks most like a header, if any does. */
  header: Row | undefined;
  /** The rows below it. */
  rows: Row[];
  /** Of a text file. */
  encoding?: string;
  delimiter?: string;
  /** Of a workbook. `filled` hold something, and `rivals` could be meant as well as the one read. */
  sheets?: { read: string; filled: string[]; rivals: string[] };
}

export interface TableOptions {
  limits: FileLimits;
  scoreHeader: HeaderScore;
  sheet?: string;
  encoding?: Encoding;
}

/** Reads text, CSV or XLSX as people save them. A file's content, not its name, says which it is. */
export async function readTable(source: Buffer | string, options: TableOptions): Promise<Table> {
  const { limits } = options;
  if (Buffer.byteLength(source) > limits.bytes) throw tooManyBytes(limits.bytes);
  const table = await (typeof source === 'string'
    ? readText(source, options)
    : readFile(source, options));
  if (table.rows.length > limits.rows) throw tooManyRows(limits.rows);
  return table;
}

/** Says that a sheet has to be chosen, if one has. */
export function describeRivals({ sheets }: Table): string | undefined {
  if (!sheets?.rivals.length) return undefined;
  return `The workbook has several tables: ${listNames([sheets.read, ...sheets.rivals])}.`;
}

export function listUnreadSheets({ sheets }: Table): string[] {
  return sheets?.filled.filter((name) => name !== sheets.read) ?? [];
}

/** Files that were joined together repeat their header. */
export function withoutRepeatedHeader({ header, rows }: Pick<Table, 'header' | 'rows'>): Row[] {
  if (!header) return rows;
  const width = header.cells.findLastIndex(Boolean) + 1;
  return rows.filter(
    ({ cells }) =>
      cells.length < width || cells.some((cell, at) => cell !== (header.cells[at] ?? '')),
  );
}

async function readFile(bytes: Buffer, options: TableOptions): Promise<Table> {
  const signature = bytes.toString('hex', 0, 4);
  if (signature === 'd0cf11e0') {
    throw unreadable('The file is an old or protected Excel workbook. Save it as CSV or XLSX.');
  }
  if (signature === '25504446')
    throw unreadable('The file is a PDF. Save the table as CSV or XLSX.');
  if (signature === '504b0304')
    return chooseSheet(await readWorkbook(bytes, options.limits), options);
  const { text, encoding } = decodeText(bytes, options.encoding);
  return { ...(await readText(text, options)), encoding };
}

async function readText(text: string, { limits, scoreHeader }: TableOptions): Promise<Table> {
  const { rows, delimiter } = await readCsv(text, limits, scoreHeader);
  return { ...splitAtHeader(rows, scoreHeader), delimiter };
}

function splitAtHeader(rows: Row[], score: HeaderScore): Table {
  const top = rows.slice(0, headerSearchRows);
  const firstData = top.findIndex(holdsAddress);
  const scores = (firstData < 0 ? top : top.slice(0, firstData)).map(({ cells }) =>
    score(cells.slice(0, headerSearchColumns)),
  );
  const index = scores.indexOf(Math.max(Number.MIN_VALUE, ...scores));
  const titles = rows.slice(0, Math.max(0, index));
  return { titles, header: rows[index], rows: rows.slice(index + 1) };
}

function holdsAddress({ cells }: Row): boolean {
  return cells.some(hasAddress);
}

async function chooseSheet(sheets: Sheet[], { scoreHeader, sheet }: TableOptions): Promise<Table> {
  const names = (list: { name: string }[]): string[] => list.map(({ name }) => name);
  const filled = sheets.filter(({ rows }) => rows.length > 0);
  const named = sheet
    ? sheets.filter(({ name }) => name.toLowerCase() === sheet.toLowerCase())
    : filled;
  if (sheet && named.length === 0) {
    throw unreadable(`The workbook has no sheet "${sheet}", only ${listNames(names(sheets))}.`);
  }
  const tables: (Table & { name: string })[] = [];
  for (const { name, rows } of named) {
    tables.push({ name, ...splitAtHeader(rows, scoreHeader) });
    await nextTurn();
  }
  const rank = ({ header, rows }: Table): number =>
    (rows.some(holdsAddress) ? 2 : 0) + (header ? 1 : 0);
  const best = Math.max(...tables.map(rank));
  const [first, ...rivals] = tables.filter((table) => rank(table) === best);
  if (!first) return { titles: [], header: undefined, rows: [] };
  const { name: read, ...table } = first;
  return { ...table, sheets: { read, filled: names(filled), rivals: names(rivals) } };
}

function listNames(names: string[]): string {
  const shown = names.slice(0, 20).map((name) => `"${name}"`);
  return shown.join(', ') + (names.length > shown.length ? ' and more' : '');
}
