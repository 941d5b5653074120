import { setImmediate as nextTurn } from 'node:timers/promises';
import { limits, type RosterPreview, type RosterRequest } from '@aerodeck/shared-domain';
import { ProblemError } from '../../platform/http/problem';
import { UnknownEncoding } from '../../platform/spreadsheets/decode-text';
import {
  describeRivals,
  listUnreadSheets,
  readTable,
  withoutRepeatedHeader,
  type Table,
} from '../../platform/spreadsheets/read-table';
import {
  hasAddress,
  unreadable,
  type FileLimits,
  type Row,
} from '../../platform/spreadsheets/sheet';
import {
  findRosterColumns,
  isRealHeader,
  isTyped,
  type RosterColumns,
} from './find-roster-columns';
import { readRosterLine, withoutMarkers } from './read-roster-line';
import { readRosterRow } from './read-roster-row';
import { leftOut, mayEndAddress, splitAddressNote, type RosterEntry } from './roster-entry';
import { scoreHeader } from './roster-headings';

export const rosterLimits: FileLimits = {
  bytes: 2 * 2 ** 20,
  unzippedBytes: 10 * 2 ** 20,
  rows: 2 * limits.quantity,
  cells: 1_000_000,
};

const maxColumnsOffered = 100;

type Reading = RosterPreview['reading'];

export interface ReadRoster extends Pick<RosterPreview, 'reading' | 'question'> {
  entries: RosterEntry[];
}

export async function readRoster(request: Omit<RosterRequest, 'product'>): Promise<ReadRoster> {
  const { roster, sheet, encoding, columns, canChoose } = request;
  function ask(error: unknown, reading: Reading): ReadRoster {
    if (!canChoose || !(error instanceof ProblemError)) throw error;
    return { entries: [], reading, question: error.message };
  }

  const source = 'text' in roster ? roster.text : Buffer.from(roster.file, 'base64');
  let table: Table;
  try {
    table = settleHeader(
      await readTable(source, { limits: rosterLimits, scoreHeader, sheet, encoding }),
    );
  } catch (error) {
    if (!(error instanceof UnknownEncoding)) throw error;
    return ask(error, { sheets: [], columns: [] });
  }

  const reading = describeReading(table);
  const rivals = describeRivals(table);
  if (rivals) {
    const advice = 'Choose the one with the class, or save it as a file of its own.';
    return ask(unreadable(`${rivals} ${advice}`), { sheets: reading.sheets, columns: [] });
  }
  try {
    const chosen = columns ?? findRosterColumns(table);
    const entries = await readEntries(table, chosen, Boolean(columns));
    // A caller that offers no choice of sheets may show nothing but the rows left out.
    const unread = canChoose ? [] : listUnreadSheets(table);
    for (const name of unread)
      entries.push({ row: 1, text: `All of the sheet "${name}"`, note: 'not read' });
    return { entries, reading: { ...reading, chosen } };
  } catch (error) {
    return ask(error, { ...reading, chosen: columns });
  }
}

function describeReading(table: Table): Reading {
  const { encoding, sheets, header } = table;
  return {
    encoding,
    sheets: sheets?.filled ?? [],
    sheet: sheets?.read,
    header: header && { row: header.number, text: leftOut(header).text.slice(0, 200) },
    columns: listColumns(table),
  };
}

function settleHeader(table: Table): Table {
  const { titles, header, rows } = table;
  if (!header || isRealHeader(header, rows)) return table;
  return { ...table, titles: [], header: undefined, rows: [...titles, header, ...rows] };
}

/** The columns that hold something, each with an example from a student's row if there is one. */
function listColumns({ header, rows }: Table): Reading['columns'] {
  const students = rows.filter(({ cells }) => cells.some(hasAddress));
  const examples = new Map<number, string>();
  for (const { cells } of students.length > 0 ? students : rows) {
    cells.forEach((cell, at) => cell && !examples.has(at) && examples.set(at, cell));
  }
  return [...examples]
    .sort(([a], [b]) => a - b)
    .slice(0, maxColumnsOffered)
    .map(([index, example]) => ({
      index,
      heading: header?.cells[index]?.slice(0, 100) ?? '',
      example: example.slice(0, 100),
    }));
}

/** Every row that holds something gives an entry, but for the header. */
async function readEntries(
  table: Table,
  columns: RosterColumns | undefined,
  arePicked: boolean,
): Promise<RosterEntry[]> {
  const { titles, header } = table;
  const rows = withoutRepeatedHeader(table);
  const entries = titles.map((row) => leftOut(row, 'above the header'));
  const most = rosterLimits.rows + titles.length;
  for (const row of columns && header ? rows : withoutMarkers(rows)) {
    const read = columns
      ? [readRosterRow(row, table, columns, arePicked)]
      : readRosterLine(row, most + 1 - entries.length);
    const doubt = doubtAbout(row, !arePicked && !header && isTyped(table.delimiter));
    const flag = doubt && leftOut(row, doubt);
    entries.push(...read.map((entry) => (flag && entry.student ? { ...entry, ...flag } : entry)));
    if (entries.length > most) throw tooManyStudents();
    if (entries.length % 200 === 0) await nextTurn();
  }
  const count = entries.filter(({ student }) => student).length;
  if (count > limits.quantity) throw tooManyStudents();
  if (count === 0 && !entries.some(({ text }) => hasAddress(text))) {
    throw unreadable('There is no e-mail address in the roster.');
  }
  return entries;
}

function doubtAbout({ cells, hidesRow, isHidden }: Row, maySlip: boolean): string | undefined {
  if (hidesRow) return 'a quotation mark may have joined it with the next row';
  if (isHidden) return 'the workbook hides this row';
  const isCut = (cell: string, at: number): boolean =>
    hasAddress(cell) && mayEndAddress(cells[at + 1] ?? '', cell);
  return maySlip && cells.some(isCut) ? splitAddressNote : undefined;
}

function tooManyStudents(): ProblemError {
  return unreadable(`A roster can have up to ${limits.quantity.toLocaleString('en-GB')} students.`);
}
