import { limits, type Roster, type Student } from '@aerodeck/shared-domain';
import { readAddressCell, readMailbox } from '../../platform/spreadsheets/read-mailbox';
import { readTable } from '../../platform/spreadsheets/read-table';
import {
  addressAboveHeader,
  comparableHeading,
  hasAddress,
  unreadable,
  type FileLimits,
  type Row,
} from '../../platform/spreadsheets/sheet';

export const rosterLimits: FileLimits = {
  bytes: 2 * 2 ** 20,
  unzippedBytes: 10 * 2 ** 20,
  rows: 2 * limits.quantity,
};

export interface RosterEntry {
  row: number;
  text: string;
  /** Missing where the text is no address. */
  student: Student | undefined;
}

const addressHeading =
  /^(students?|pupils?|trainees?|holder|users?)?(e?mail|courriel)(add?ress?e?)?s?$/;
/** The score of a row that has an `addressHeading`. */
const exactHeader = 2;
const someoneElse = /parent|guardian|mother|father|teacher|tutor|instructor|eltern|lehrer/;
const nameHeadings = [
  /^(firstname|givenname|forename|vorname|prenom)$/,
  /^((students?|full|holder|display)?name|student|lastname|surname|familyname|nachname|nom)$/,
];

export async function readRoster(roster: Roster): Promise<RosterEntry[]> {
  const bytes = 'text' in roster ? Buffer.from(roster.text) : Buffer.from(roster.file, 'base64');
  const { header, rows } = await readTable(bytes, {
    limits: rosterLimits,
    scoreHeader,
    sheetAdvice: 'Save the one with the class as a file of its own.',
  });
  const entries =
    header && headsAddresses(header, rows) ? readColumns(header, rows) : readList(rows);
  const count = entries.filter(({ student }) => student).length;
  if (count === 0) throw unreadable('There is no e-mail address in the roster.');
  if (count > limits.quantity || entries.length > rosterLimits.rows) {
    throw unreadable(
      `A roster can have up to ${limits.quantity.toLocaleString('en-GB')} students.`,
    );
  }
  return entries;
}

function scoreHeader(cells: string[]): number {
  if (cells.some((cell) => cell.includes('@'))) return 0;
  const headings = cells.map(comparableHeading);
  if (headings.some((heading) => addressHeading.test(heading))) return exactHeader;
  return Number(cells.filter(Boolean).length > 1 && headings.some(mentionsMail));
}

function mentionsMail(heading: string): boolean {
  return /email|mailad/.test(heading);
}

/** A line such as `Carl, no email` only looks like a header: there is no address under it. */
function headsAddresses(header: Row, rows: Row[]): boolean {
  return header.cells
    .map(comparableHeading)
    .some(
      (heading, index) =>
        addressHeading.test(heading) || (mentionsMail(heading) && holdsAddresses(rows, index)),
    );
}

function holdsAddresses(rows: Row[], column: number): boolean {
  return rows.some(({ cells }) => hasAddress(cells[column] ?? ''));
}

function readColumns(header: Row, rows: Row[]): RosterEntry[] {
  const headings = header.cells.map(comparableHeading);
  const where = (test: (heading: string) => boolean): number[] =>
    headings.flatMap((heading, index) => (test(heading) ? [index] : []));
  const exact = where((heading) => addressHeading.test(heading));
  const [column = 0, other] =
    exact.length > 0
      ? exact
      : headings.flatMap((heading, index) =>
          mentionsMail(heading) || holdsAddresses(rows, index) ? [index] : [],
        );
  if (other !== undefined) {
    const both = `"${header.cells[column]}" and "${header.cells[other]}"`;
    throw unreadable(`Both ${both} could hold the students’ addresses. Keep one, named "Email".`);
  }
  if (someoneElse.test(headings[column] ?? '')) {
    throw unreadable(
      `"${header.cells[column]}" may not hold the students’ own addresses. Name the column that does "Email".`,
    );
  }
  const nameColumns = nameHeadings.flatMap(
    (name) => where((heading) => name.test(heading))[0] ?? [],
  );

  return rows
    .filter(({ cells }) => cells[column] !== header.cells[column])
    .flatMap((row) => {
      if (headings.length === 1) return readLine(row);
      const { number, cells } = row;
      const mailbox = readAddressCell(cells[column] ?? '');
      const name = nameColumns
        .map((index) => cells[index] ?? '')
        .join(' ')
        .trim();
      const student = mailbox && (name ? { ...mailbox, name } : mailbox);
      return { row: number, text: cells[column] || cells.filter(Boolean).join(' '), student };
    });
}

/** Without a header, the lines above the first address are a title. */
function readList(rows: Row[]): RosterEntry[] {
  checkIsList(rows);
  const first = rows.findIndex(({ cells }) => cells.some((cell) => cell.includes('@')));
  const isTitle = ({ cells }: Row, index: number): boolean =>
    index < first && !/^\S+\.\S+$/.test(cells.join(' ').trim());
  return rows.filter((row, index) => !isTitle(row, index)).flatMap(readLine);
}

/** In a table, unlike a list, some of the addresses may be those of parents or teachers. */
function checkIsList(rows: Row[]): void {
  const wide = rows.filter(({ cells }) => cells.filter(Boolean).length > 1);
  const header = wide.find(({ cells }) => scoreHeader(cells) === exactHeader);
  if (header) throw addressAboveHeader(header);

  const isFromMailProgram = wide.every(({ cells }) => cells.some((cell) => cell.includes('<')));
  const double = wide.find(
    ({ cells }) => new Set(cells.filter(hasAddress).map((cell) => cell.toLowerCase())).size > 1,
  );
  if (double && wide.length > 1 && !isFromMailProgram) {
    throw unreadable(
      `Row ${double.number} has addresses in several columns. Name the students’ column "Email", or put one address on each line.`,
    );
  }
}

/** A line has one student among other cells, or several as a mail program lists them. */
function readLine({ number: row, cells }: Row): RosterEntry[] {
  const line = cells.filter(Boolean).join(', ');
  if (line.indexOf('@') === line.lastIndexOf('@')) {
    const address = line.split(/[,;]/).find((part) => part.includes('@')) ?? '';
    return [{ row, text: line, student: readAddressCell(address.trim()) && readMailbox(line) }];
  }
  // A comma may be part of a name only before an address in angle brackets.
  const listed = line.match(/[^<>@]{0,200}<[^<>]{0,300}>|[^,;]+/g) ?? [];
  return listed
    .map((text) => text.replace(/^[\s,;]+/, '').trim())
    .flatMap((text) => (text.split(/ +/).every(hasAddress) ? text.split(/ +/) : text))
    .filter(Boolean)
    .map((text) => ({ row, text, student: readAddressCell(text) }));
}
