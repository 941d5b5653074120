import { Readable } from 'node:stream';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { stripVTControlCharacters } from 'node:util';
import { CsvError, parse, type Info, type Options } from 'csv-parse';
import { parse as parseNow } from 'csv-parse/sync';
import { plainText } from '../http/schemas';
import { inChunks } from './in-chunks';
import {
  hasInnerBreak,
  headerSearchRows,
  maxColumns,
  tooManyRows,
  unreadable,
  type FileLimits,
  type Row,
} from './sheet';

/** How much the cells look like the header: zero for not at all. */
export type HeaderScore = (cells: string[]) => number;

const delimiters = [',', ';', '\t', '|'];
const sampleLength = 16 * 1024;
const maxLineLength = 2 * 2 ** 20;

const forgiving: Options = {
  record_delimiter: ['\r\n', '\n', '\r'],
  relax_column_count: true,
  relax_quotes: true,
  skip_empty_lines: true,
  ltrim: true,
};

/** Quoted line breaks can make one row of a whole file, whose cells would not fit in memory. */
const bounded: Options = { max_record_size: maxLineLength, ignore_last_delimiters: maxColumns + 1 };

export async function readCsv(
  whole: string,
  limits: FileLimits,
  score: HeaderScore,
): Promise<{ rows: Row[]; delimiter: string }> {
  const maxRows = limits.rows;
  const text = withoutEmptyEnd(whole);
  await checkSize(text, maxRows);
  const { delimiter, width } = detectLayout(text, score);
  // The parser is many times slower on rows that differ in width from its first, which may be a
  // title. So its first is an empty row as wide as the header.
  const bytes = Buffer.from(`""${delimiter.repeat(width - 1)}\n${text}`);
  const source = Readable.from(inChunks(bytes));
  const records: AsyncIterable<{ record: string[]; info: Info }> = source.pipe(
    parse({ ...forgiving, delimiter, info: true, ...bounded }),
  );
  const rows: Row[] = [];
  let cellCount = 0;
  try {
    for await (const { record, info } of records) {
      const number = info.records + info.empty_lines - 1;
      if (record.length > maxColumns) throw tooWide();
      const cells = record.map(cleanCell);
      if (cells.some(Boolean)) {
        const row: Row = { number, cells };
        record.forEach((cell, at) => hasInnerBreak(cell) && (row.joined ??= []).push(at));
        if (row.joined?.some((at) => holdsRow(record[at] ?? '', delimiter, width))) {
          row.hidesRow = true;
        }
        rows.push(row);
        cellCount += cells.length;
      }
      if (cellCount > limits.cells) {
        throw unreadable('The file has too many cells. Delete the columns that are not needed.');
      }
      const isOver = rows.length > maxRows + headerSearchRows || info.records > maxRows * 3;
      if (isOver) throw tooManyRows(maxRows);
    }
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    const row = Number(error.records) + Number(error.empty_lines);
    const fault = error.code === 'CSV_MAX_RECORD_SIZE' ? 'is too long, or has' : 'has';
    throw unreadable(`Row ${row} ${fault} a quotation mark that is never closed.`);
  } finally {
    source.destroy();
  }
  return { rows, delimiter };
}

/** Two stray quotation marks make one cell of all the rows between them. */
function holdsRow(cell: string, delimiter: string, width: number): boolean {
  const pieces = cell.split(delimiter, maxColumns);
  const lines = pieces.flatMap((piece) => piece.split(/[\r\n]/, maxColumns));
  return (
    pieces.length >= width && lines.length > pieces.length && lines.slice(1).some(isBareAddress)
  );
}

function isBareAddress(text: string): boolean {
  return /^[^\s,;|@]+@[^\s,;|@]+$/.test(text);
}

function tooWide(): Error {
  return unreadable(
    'The file has a row that is too long for a table. Put each entry on a line of its own.',
  );
}

/** A spreadsheet saves a row of delimiters for each row that is formatted, however empty. */
function withoutEmptyEnd(text: string): string {
  let end = text.length;
  // 1A is the mark that DOS put at the end of a file.
  while (end > 0 && ',;|\t \r\n\x1a'.includes(text.charAt(end - 1))) end--;
  return text.slice(0, end);
}

/** A rough count, to refuse a huge file in a fraction of the time that parsing it would take. */
async function checkSize(text: string, maxRows: number): Promise<void> {
  let [rows, lines] = [0, 0];
  let isQuoted = false;
  for (const [line] of text.matchAll(/[^\r\n]+/g)) {
    if (line.length > maxLineLength) throw tooWide();
    if (!isQuoted && /[^\s,;|"]/.test(line)) rows++;
    if (rows > maxRows + headerSearchRows || ++lines > maxRows * 10) throw tooManyRows(maxRows);
    if (line.includes('"') && line.split('"').length % 2 === 0) isQuoted = !isQuoted;
    if (lines % 20_000 === 0) await nextTurn();
  }
}

/** The delimiter that gives the best header, then the most addresses in cells of their own. */
function detectLayout(text: string, score: HeaderScore): { delimiter: string; width: number } {
  const sample = text.trimStart().slice(0, sampleLength);
  let best = { delimiter: ',', width: 1, score: 0, addresses: 0 };
  for (const delimiter of delimiters) {
    const options = { ...forgiving, delimiter, to: headerSearchRows };
    const records = parseNow(sample, { ...options, skip_records_with_error: true }).map((record) =>
      record.map(cleanCell),
    );
    const addresses = records.flat().filter(isBareAddress).length;
    for (const cells of records) {
      const found = { delimiter, width: cells.length, score: score(cells), addresses };
      const gain =
        found.score - best.score || addresses - best.addresses || found.width - best.width;
      if (gain > 0) best = found;
    }
  }
  return best;
}

/** Also takes off what keeps a spreadsheet from reading text as a number or a formula. */
export function cleanCell(cell: string): string {
  if (!cell) return '';
  return plainText(cell.includes('\x1b') ? stripVTControlCharacters(cell) : cell)
    .replaceAll('＠', '@')
    .replace(/^=?"([^"]*)"$/, '$1')
    .replace(/^'(?=[\d=+\-@＝＋－])/, '')
    .trim();
}
