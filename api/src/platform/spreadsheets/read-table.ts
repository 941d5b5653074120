import { decodeText } from './decode-text';
import { readCsv, type HeaderScore } from './read-csv';
import { readWorkbook } from './read-workbook';
import {
  hasAddress,
  headerSearchRows,
  tooManyBytes,
  tooManyRows,
  unreadable,
  type FileLimits,
  type Row,
  type Sheet,
} from './sheet';

export interface Table {
  /** Of the rows above the first address, the one that looks most like a header, if any does. */
  header: Row | undefined;
  /** The rows below it. */
  rows: Row[];
}

export interface TableOptions {
  limits: FileLimits;
  scoreHeader: HeaderScore;
  sheet?: string;
  /** What to do when several sheets of a workbook could be meant. */
  sheetAdvice: string;
}

/** Reads a CSV or XLSX file as people save them. Its content, not its name, says which it is. */
export async function readTable(bytes: Buffer, options: TableOptions): Promise<Table> {
  const { limits, scoreHeader } = options;
  if (bytes.length > limits.bytes) throw tooManyBytes(limits.bytes);
  const signature = bytes.toString('hex', 0, 4);
  if (signature === 'd0cf11e0') {
    throw unreadable('The file is an old or protected Excel workbook. Save it as CSV or XLSX.');
  }
  const table =
    signature === '504b0304'
      ? chooseSheet(await readWorkbook(bytes, limits), options)
      : splitAtHeader(await readCsv(decodeText(bytes), limits.rows, scoreHeader), scoreHeader);
  if (table.rows.length > limits.rows) throw tooManyRows(limits.rows);
  return table;
}

function splitAtHeader(rows: Row[], score: HeaderScore): Table {
  const top = rows.slice(0, headerSearchRows);
  const firstData = top.findIndex(({ cells }) => cells.some(hasAddress));
  const scores = (firstData < 0 ? top : top.slice(0, firstData)).map(({ cells }) => score(cells));
  const index = scores.indexOf(Math.max(Number.MIN_VALUE, ...scores));
  return { header: rows[index], rows: rows.slice(index + 1) };
}

function chooseSheet(sheets: Sheet[], { scoreHeader, sheet, sheetAdvice }: TableOptions): Table {
  const names = (list: { name: string }[]) => list.map(({ name }) => `"${name}"`).join(', ');
  const named = sheets.filter(({ name }) => !sheet || name.toLowerCase() === sheet.toLowerCase());
  if (sheet && named.length === 0) {
    throw unreadable(`The workbook has no sheet "${sheet}", only ${names(sheets)}.`);
  }
  const tables = named
    .map(({ name, rows }) => ({ name, ...splitAtHeader(rows, scoreHeader) }))
    .filter(({ header, rows }) => header ?? rows.length > 0);
  const headed = tables.filter(({ header }) => header);
  const candidates = headed.length > 0 ? headed : tables;
  if (candidates.length > 1) {
    throw unreadable(`The workbook has several tables: ${names(candidates)}. ${sheetAdvice}`);
  }
  return candidates[0] ?? { header: undefined, rows: [] };
}
