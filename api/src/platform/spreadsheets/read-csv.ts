import { Readable } from 'node:stream';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { CsvError, parse, type Info, type Options } from 'csv-parse';
import { parse as parseNow } from 'csv-parse/sync';
import { plainText } from '../http/schemas';
import { headerSearchRows, tooManyRows, unreadable, type Row } from './sheet';

/** How much the cells look like the header: zero for not at all. */
export type HeaderScore = (cells: string[]) => number;

const delimiters = [',', ';', '\t', '|'];
const chunkBytes = 64 * 1024;

const forgiving: Options = {
  record_delimiter: ['\r\n', '\n', '\r'],
  relax_column_count: true,
  relax_quotes: true,
  skip_empty_lines: true,
  ltrim: true,
};

export async function readCsv(text: string, maxRows: number, score: HeaderScore): Promise<Row[]> {
  if (hasMoreRows(text, maxRows + headerSearchRows)) throw tooManyRows(maxRows);
  const { delimiter, width } = detectLayout(text, score);
  // The parser is many times slower on rows that differ in width from its first, which may be a
  // title. So its first is an empty row as wide as the header.
  const bytes = Buffer.from(`""${delimiter.repeat(width - 1)}\n${text}`);
  const source = Readable.from(inChunks(bytes));
  const records: AsyncIterable<{ record: string[]; info: Info }> = source.pipe(
    parse({ ...forgiving, delimiter, info: true }),
  );
  const rows: Row[] = [];
  try {
    for await (const { record, info } of records) {
      const cells = record.map(cleanCell);
      if (cells.some(Boolean)) rows.push({ number: info.records + info.empty_lines - 1, cells });
      const isOver = rows.length > maxRows + headerSearchRows || info.records > maxRows * 3;
      if (isOver) throw tooManyRows(maxRows);
    }
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    const row = Number(error.records) + Number(error.empty_lines);
    throw unreadable(`Row ${row} has a quotation mark that is never closed.`);
  } finally {
    source.destroy();
  }
  return rows;
}

/** A rough count, to refuse a huge file in a fraction of the time that parsing it would take. */
function hasMoreRows(text: string, limit: number): boolean {
  let rows = 0;
  let isQuoted = false;
  for (const [line] of text.matchAll(/[^\r\n]+/g)) {
    if (!isQuoted && /[^\s,;|"]/.test(line) && ++rows > limit) return true;
    if (line.includes('"') && line.split('"').length % 2 === 0) isQuoted = !isQuoted;
  }
  return false;
}

/** The delimiter that gives the best header or, without one, the most cells. */
function detectLayout(text: string, score: HeaderScore): { delimiter: string; width: number } {
  const sample = text.trimStart().slice(0, chunkBytes);
  let best = { delimiter: ',', width: 1, score: 0 };
  for (const delimiter of delimiters) {
    const options = { ...forgiving, delimiter, to: headerSearchRows };
    for (const record of parseNow(sample, { ...options, skip_records_with_error: true })) {
      const found = { delimiter, width: record.length, score: score(record.map(cleanCell)) };
      if ((found.score - best.score || found.width - best.width) > 0) best = found;
    }
  }
  return best;
}

/** Pauses between chunks, so that the shop answers other requests meanwhile. */
async function* inChunks(bytes: Buffer): AsyncGenerator<Buffer> {
  for (let start = 0; start < bytes.length; start += chunkBytes) {
    yield bytes.subarray(start, start + chunkBytes);
    await nextTurn();
  }
}

/** Also takes off what keeps a spreadsheet from reading text as a number or a formula. */
export function cleanCell(cell: string): string {
  return plainText(cell)
    .replace(/^=?"([^"]*)"$/, '$1')
    .replace(/^'(?=[\d=+\-@＝＋－＠])/, '')
    .trim();
}
