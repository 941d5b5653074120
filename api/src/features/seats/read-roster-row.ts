import { readAddressCell } from '../../platform/spreadsheets/read-mailbox';
import type { Table } from '../../platform/spreadsheets/read-table';
import { hasAddress, type Row } from '../../platform/spreadsheets/sheet';
import { mayBeSplit, type RosterColumns } from './find-roster-columns';
import {
  leftOut,
  looksLikeName,
  mayBeName,
  splitAddressNote,
  type RosterEntry,
} from './roster-entry';

/** Reads a row of a table. Columns that the owner has picked are not doubted. */
export function readRosterRow(
  row: Row,
  { header, delimiter }: Table,
  columns: RosterColumns,
  arePicked: boolean,
): RosterEntry {
  const cell = row.cells[columns.email] ?? '';
  const mailbox = readAddressCell(cell);
  if (!mailbox) {
    if (hasAddress(cell)) return { row: row.number, text: cell };
    return leftOut(
      row,
      row.cells.some(hasAddress) ? 'its address is in another column' : undefined,
    );
  }
  const parts = columns.name.map((index) => row.cells[index] ?? '');
  const isName = arePicked ? Boolean : header ? mayBeName : looksLikeName;
  const name = parts.filter(isName).join(' ') || (arePicked ? undefined : mailbox.name);
  const { email } = mailbox;
  const student = name ? { email, name } : { email };

  let note: string | undefined;
  if (header && delimiter && row.cells.slice(header.cells.length).some(Boolean)) {
    note = 'it has more cells than the header';
  } else if (!header && !arePicked && mayBeSplit(row, columns.email, delimiter)) {
    note = splitAddressNote;
  } else if (parts.some((part) => part && !isName(part))) note = 'what is no name was not kept';
  return note ? { ...leftOut(row, note), student } : { row: row.number, text: cell, student };
}
