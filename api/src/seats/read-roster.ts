import { limits, type Roster, type Student } from '@aerodeck/shared-domain';
import { readAddressCell, readMailbox } from '../spreadsheets/read-mailbox';
import { readTable } from '../spreadsheets/read-table';
import { comparableHeading, unreadable, type FileLimits, type Row } from '../spreadsheets/sheet';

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
  const entries = header ? readColumns(header, rows) : readList(rows);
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
  if (headings.some((heading) => addressHeading.test(heading))) return 2;
  return Number(cells.filter(Boolean).length > 1 && headings.some(mentionsMail));
}

function mentionsMail(heading: string): boolean {
  return /email|mailad/.test(heading);
}

function readColumns(header: Row, rows: Row[]): RosterEntry[] {
  const headings = header.cells.map(comparableHeading);
  const where = (test: (heading: string) => boolean): number[] =>
    headings.flatMap((heading, index) => (test(heading) ? [index] : []));
  const exact = where((heading) => addressHeading.test(heading));
  const [column = 0, other] = exact.length > 0 ? exact : where(mentionsMail);
  if (other !== undefined) {
    const both = `"${header.cells[column]}" and "${header.cells[other]}"`;
    throw unreadable(`Both ${both} could hold the students’ addresses. Keep one, named "Email".`);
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
  const first = rows.findIndex(({ cells }) => cells.some((cell) => cell.includes('@')));
  const isTitle = ({ cells }: Row, index: number): boolean =>
    index < first && !/^\S+\.\S+$/.test(cells.join(' ').trim());
  return rows.filter((row, index) => !isTitle(row, index)).flatMap(readLine);
}

/** A line has one student among other cells, or several as a mail program lists them. */
function readLine({ number: row, cells }: Row): RosterEntry[] {
  const line = cells.filter(Boolean).join(', ');
  if (line.indexOf('@') === line.lastIndexOf('@')) {
    return [{ row, text: line, student: readMailbox(line) }];
  }
  // A comma may be part of a name only before an address in angle brackets.
  const listed = line.match(/[^<>@]{0,200}<[^<>]{0,300}>|[^,;]+/g) ?? [];
  return listed
    .map((text) => text.replace(/^[\s,;]+/, '').trim())
    .flatMap((text) => (text.includes('<') || !/@.*@/.test(text) ? text : text.split(' ')))
    .filter(Boolean)
    .map((text) => ({ row, text, student: readMailbox(text) }));
}
