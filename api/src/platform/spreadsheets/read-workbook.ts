import { ProblemError } from '../http/problem';
import { dayMs } from '../time';
import {
  cleanString,
  isCellText,
  readWorkbookIndex,
  type CellText,
  type WorkbookIndex,
} from './read-workbook-index';
import {
  headerSearchRows,
  maxColumns,
  tooManyBytes,
  tooManyRows,
  unreadable,
  type FileLimits,
  type Row,
  type Sheet,
} from './sheet';
import { unzipParts } from './unzip-parts';
import { walkXml } from './walk-xml';

interface Cell {
  column: number;
  type: string;
  style: number;
  value: string;
  hasFormula: boolean;
}

/** What the sheets may still take up between them. */
interface Allowance {
  rows: number;
  cells: number;
  /** Counted apart from the file's size, because any number of cells can share one long text. */
  characters: number;
}

/**
 * Visits only the cells that exist. The libraries that read a whole workbook fill in every cell up
 * to the furthest, so that one stray cell costs minutes or all memory.
 */
export async function readWorkbook(bytes: Buffer, limits: FileLimits): Promise<Sheet[]> {
  try {
    const parts = await unzipParts(bytes, limits.unzippedBytes);
    const index = await readWorkbookIndex(parts);
    const left = { rows: 2 * limits.rows, cells: limits.cells, characters: limits.unzippedBytes };
    const sheets: Sheet[] = [];
    for (const [path, name] of index.sheets) {
      sheets.push({ name, rows: await readRows(parts.get(path), index, limits, left) });
    }
    return sheets;
  } catch (error) {
    if (error instanceof ProblemError) throw error;
    throw unreadable('The file is damaged, or is not an XLSX workbook. Save it as CSV or XLSX.');
  }
}

async function readRows(
  part: Buffer | undefined,
  index: WorkbookIndex,
  limits: FileLimits,
  left: Allowance,
): Promise<Row[]> {
  const rows: Row[] = [];
  let row: Row = { number: 0, cells: [] };
  let cell: Cell = { column: -1, type: '', style: 0, value: '', hasFormula: false };

  function keepCell(): void {
    const { text, isJoined } = cellText(cell, index);
    if (!text) return;
    left.cells -= Math.max(0, cell.column + 1 - row.cells.length);
    left.characters -= text.length;
    if (left.cells < 0) {
      throw unreadable('The workbook has cells far outside its table. Save the table as CSV.');
    }
    if (left.characters < 0) throw tooManyBytes(limits.unzippedBytes, ' once unzipped');
    while (row.cells.length < cell.column) row.cells.push('');
    row.cells[cell.column] = text;
    if (isJoined) (row.joined ??= []).push(cell.column);
    if (cell.type === 'n' || cell.type === 'd') (row.numeric ??= []).push(cell.column);
  }

  await walkXml(part, {
    open(name, { r, t = 'n', s = '0', hidden }, path) {
      if (path[1] !== 'sheetData') return;
      if (name === 'row') {
        row = { number: r ? Number(r) : row.number + 1, cells: [] };
        if (!Number.isSafeInteger(row.number)) throw new Error('A row has no valid number.');
        if (hidden === '1' || hidden === 'true') row.isHidden = true;
        cell.column = -1;
      } else if (name === 'c') {
        const column = r ? columnOf(r) : cell.column + 1;
        if (!(column < maxColumns)) throw new Error('A cell has no valid address.');
        cell = { column, type: t, style: Number(s), value: '', hasFormula: false };
      } else if (name === 'f') cell.hasFormula = true;
    },
    text(text, path) {
      if (cell.type === 'inlineStr' ? isCellText(path) : path.at(-1) === 'v') cell.value += text;
    },
    close(name) {
      if (name === 'c') keepCell();
      if (name !== 'row' || row.cells.length === 0) return;
      const isOver = rows.push(row) > limits.rows + headerSearchRows || --left.rows < 0;
      if (isOver) throw tooManyRows(limits.rows);
    },
  });
  return rows;
}

/** 0 for `A1`, and NaN for what is no address. */
function columnOf(address: string): number {
  const letters = /^([A-Z]{1,3})\d+$/.exec(address)?.[1];
  if (!letters) return NaN;
  return [...letters].reduce((number, letter) => number * 26 + letter.charCodeAt(0) - 64, 0) - 1;
}

/** A number keeps the digits that the workbook stores, which a float could round. */
function cellText({ type, style, value, hasFormula }: Cell, index: WorkbookIndex): CellText {
  // A formula that no spreadsheet has worked out yet is not an empty cell.
  if (!value) return { text: hasFormula && type !== 'str' ? '#N/A' : '' };
  if (type === 's') {
    const shared = index.strings[Number(value)];
    if (shared === undefined) throw new Error('A cell names a text that is missing.');
    return shared;
  }
  if (type === 'b') return { text: String(value === '1') };
  if (type !== 'n' || !index.dateStyles[style]) return cleanString(value);
  const date = new Date(index.epoch + Math.round(Number(value) * dayMs));
  return Number.isNaN(date.getTime()) ? cleanString(value) : { text: date.toISOString() };
}
