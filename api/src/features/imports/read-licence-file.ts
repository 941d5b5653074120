import type { Catalogue } from '@aerodeck/shared-domain';
import { lookupKey } from '@aerodeck/shared-domain/readers';
import { badRequest } from '../../platform/http/problem';
import type { Encoding } from '../../platform/spreadsheets/decode-text';
import { inferDateOrder, type DateOrder } from '../../platform/spreadsheets/read-date';
import {
  describeRivals,
  listUnreadSheets,
  readTable,
  withoutRepeatedHeader,
} from '../../platform/spreadsheets/read-table';
import {
  addressAboveHeader,
  hasAddress,
  headerSearchRows,
  unreadable,
  type Row,
} from '../../platform/spreadsheets/sheet';
import {
  listIgnored,
  locateColumns,
  recogniseHeadings,
  required,
  type Column,
  type Mapping,
} from './columns';
import { createRowReader, type LicenceEntry } from './read-licence-row';
import { importLimits, inBatches, maxNotes, type ImportReport, type OnProgress } from './report';

export interface FileOptions {
  mapping: Mapping;
  dateOrder?: DateOrder;
  sheet?: string;
  encoding?: Encoding;
}

type Findings =
  'errors' | 'errorCount' | 'ignoredColumns' | 'ignoredRows' | 'ignoredSheets' | 'encoding';

export interface LicenceFile extends Pick<ImportReport, Findings> {
  entries: LicenceEntry[];
}

export async function readLicenceFile(
  bytes: Buffer,
  catalogue: Catalogue,
  { mapping, dateOrder, sheet, encoding }: FileOptions,
  onProgress: OnProgress,
): Promise<LicenceFile> {
  const columnOf = recogniseHeadings(mapping);
  // Optional columns do not count, so that the first whole header wins over a later, longer one.
  const scoreHeader = (cells: string[]): number =>
    new Set(cells.map(columnOf).filter((column) => column && required.includes(column))).size;
  const isWholeHeader = ({ cells }: Row): boolean =>
    !cells.some(hasAddress) && scoreHeader(cells) === required.length;
  const table = await readTable(bytes, {
    limits: importLimits,
    scoreHeader,
    sheet,
    encoding,
  });
  const rivals = describeRivals(table);
  if (rivals) throw unreadable(`${rivals} Choose one with --sheet.`);
  const header = table.header ?? table.rows[0];
  if (!header) throw unreadable('The file is empty.');
  const lateHeader =
    !isWholeHeader(header) && table.rows.slice(0, headerSearchRows).find(isWholeHeader);
  if (lateHeader) throw addressAboveHeader(lateHeader);
  const places = locateColumns(header, mapping);
  const cellOf = ({ cells }: Row, column: Column) => cells[places.get(column) ?? -1] ?? '';
  const rows = withoutRepeatedHeader({ header, rows: table.rows });

  const inferred = dateOrder
    ? undefined
    : inferDateOrder(
        rows.flatMap((row) => [cellOf(row, 'purchased'), cellOf(row, 'support_until')]),
      );
  if (inferred === 'mixed') {
    const detail =
      'Some dates have the day first and some the month. Add --date-order dmy or --date-order mdy to see the rows that do not fit.';
    throw badRequest('ambiguous-dates', detail);
  }

  const readRow = createRowReader(catalogue, { given: dateOrder, inferred });
  const file: LicenceFile = {
    entries: [],
    errors: [],
    errorCount: 0,
    encoding: table.encoding,
    ignoredSheets: listUnreadSheets(table),
    ignoredRows: table.titles.map(({ number }) => number),
    ignoredColumns: listIgnored(header, rows, places),
  };
  const rowOfKey = new Map<string, number>();
  function refuse(row: Row, message: string): void {
    if (++file.errorCount <= maxNotes) file.errors.push({ row: row.number, message });
  }
  function add(row: Row, top: Row): void {
    if (isWholeHeader(row)) {
      const message = `it is a header that differs from row ${top.number}: import the two tables separately`;
      return refuse(row, message);
    }
    const isKeyNumeric = row.numeric?.includes(places.get('key') ?? -1) ?? false;
    const read = readRow(row.number, (column) => cellOf(row, column), isKeyNumeric);
    const faults = Array.isArray(read) ? read : [];
    if (row.cells.slice(top.cells.length).some(Boolean))
      faults.push('it has more cells than the header');
    if (row.joined?.includes(places.get('key') ?? -1)) {
      faults.push('its key has a line break or tab inside: give each key a row of its own');
    }
    if (row.hidesRow) faults.push('a quotation mark joins it with the next row: delete the mark');
    const key = lookupKey(cellOf(row, 'key'));
    const earlier = rowOfKey.get(key);
    if (earlier) faults.push(`its key is also in row ${earlier}`);
    else if (key) rowOfKey.set(key, row.number);

    if (faults.length > 0) refuse(row, faults.slice(0, 12).join('; '));
    else if (!Array.isArray(read)) file.entries.push(read);
  }
  await inBatches(
    rows,
    2000,
    (share) => onProgress({ stage: 'reading', share }),
    (batch) => batch.forEach((row) => add(row, header)),
  );
  return file;
}
