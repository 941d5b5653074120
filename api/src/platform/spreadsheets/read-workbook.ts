import { Unzip, UnzipInflate, zipSync } from 'fflate';
import readXlsxFile from 'read-excel-file/node';
import { ProblemError } from '../http/problem';
import { cleanCell } from './read-csv';
import {
  headerSearchRows,
  tooManyBytes,
  tooManyRows,
  unreadable,
  type FileLimits,
  type Sheet,
} from './sheet';

/** A number as the workbook stores it, which a float could round. */
class Digits {
  readonly text: string;

  constructor(text: string) {
    this.text = text;
  }
}

export async function readWorkbook(bytes: Buffer, limits: FileLimits): Promise<Sheet[]> {
  try {
    const parts = unzipWithin(bytes, limits.unzippedBytes);
    checkExtent(Object.values(parts), limits);
    // Zipped again, so that the reader sees exactly what was measured.
    const measured = Buffer.from(zipSync(parts, { level: 0 }));
    const sheets = await readXlsxFile(measured, { parseNumber: (digits) => new Digits(digits) });
    return sheets.map(({ sheet, data }) => ({
      name: sheet,
      rows: data
        .map((values, index) => ({
          number: index + 1,
          cells: values.map(cellText),
          numeric: values.map(isNumeric),
        }))
        .filter(({ cells }) => cells.some(Boolean)),
    }));
  } catch (error) {
    if (error instanceof ProblemError) throw error;
    throw unreadable('The file is damaged, or is not an XLSX workbook. Save it as CSV or XLSX.');
  }
}

function isNumeric(value: unknown): boolean {
  return value instanceof Digits || value instanceof Date;
}

function cellText(value: unknown): string {
  if (value instanceof Digits) return value.text;
  return value instanceof Date ? value.toISOString() : cleanCell(String(value ?? ''));
}

/** Counts the bytes as they come out, because the sizes that an archive declares may be false. */
function unzipWithin(bytes: Buffer, limit: number): Record<string, Buffer> {
  const parts: Record<string, Buffer> = {};
  let size = 0;
  let failure: Error | undefined;
  const archive = new Unzip((file) => {
    if (!/\.(xml|rels)$/.test(file.name)) return;
    const chunks: Uint8Array[] = [];
    file.ondata = (error, chunk, isLast) => {
      if (error) return void (failure = error);
      size += chunk.length;
      chunks.push(chunk);
      if (isLast) parts[file.name] = Buffer.concat(chunks);
    };
    file.start();
  });
  archive.register(UnzipInflate);

  const step = 8192;
  for (let start = 0; start < bytes.length; start += step) {
    archive.push(bytes.subarray(start, start + step), start + step >= bytes.length);
    if (failure) throw failure;
    if (size > limit) throw tooManyBytes(limit, ' once unzipped');
  }
  return parts;
}

/** The reader fills in every cell up to the furthest, so one distant cell could use all memory. */
function checkExtent(parts: Buffer[], limits: FileLimits): void {
  let area = 0;
  for (const part of parts) {
    const at = { row: 0, column: 0 };
    const furthest = { row: 0, column: 0 };
    for (const [, tag, attributes = ''] of part
      .toString()
      .matchAll(/<(?:\w+:)?(row|c)\b([^<]*)/g)) {
      const address = /\sr\s*=\s*["']([^"']*)/.exec(attributes)?.[1];
      const [, letters, digits] = /^([A-Z]*)(\d+)$/.exec(address ?? '') ?? [];
      if (address !== undefined && !digits) throw new Error('A cell has no valid address.');
      if (tag === 'row') Object.assign(at, { row: at.row + 1, column: 0 });
      else at.column = letters ? columnNumber(letters) : at.column + 1;
      if (digits) at.row = Number(digits);
      furthest.row = Math.max(furthest.row, at.row);
      furthest.column = Math.max(furthest.column, at.column);
    }
    if (furthest.row > limits.rows + headerSearchRows) throw tooManyRows(limits.rows);
    area += furthest.row * Math.max(1, furthest.column);
  }
  if (area > limits.unzippedBytes / 2) {
    throw unreadable('The workbook has cells far outside its table. Save the table as CSV.');
  }
}

function columnNumber(letters: string): number {
  return [...letters].reduce((number, letter) => number * 26 + letter.charCodeAt(0) - 64, 0);
}
