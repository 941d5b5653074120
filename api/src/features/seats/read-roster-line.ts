import { readAddressCell, readMailbox } from '../../platform/spreadsheets/read-mailbox';
import type { Row } from '../../platform/spreadsheets/sheet';
import {
  isRemark,
  leftOut,
  looksLikeName,
  maySplitAddress,
  splitAddressNote,
  withoutAccents,
  type RosterEntry,
} from './roster-entry';

type Reading = Pick<RosterEntry, 'student' | 'note'>;

const hasAt = (text: string): boolean => text.includes('@');
const marker =
  /^(?:\(?\d{1,4}[.):]? |\d{1,4}\)|\(?[a-z]\) |(?:to|b?cc|e-?mail): |[-*+>] |[•·▪◦‣●○■–—\uf0b7\uf0a7] ?)/i;

/** Takes off the numbers or bullets of a list. */
export function withoutMarkers(rows: Row[]): Row[] {
  // `-ann@x.example` and `1.ann@x.example` are addresses, unless every line goes on like that.
  const starts = rows.filter(({ cells }) => cells.some(hasAt)).map(({ cells }) => cells[0] ?? '');
  const isTight =
    starts.length > 1 &&
    starts.every((start, index) => /^[-*]/.test(start) || start.startsWith(`${index + 1}.`));
  const isLettered =
    starts.length > 1 &&
    starts.every((start, index) => start.startsWith(`${String.fromCharCode(97 + index)}. `));
  const pattern = isLettered ? /^[a-z]\. / : isTight ? /^(?:[-*]|\d+\.) ?/ : marker;
  return rows.map(({ cells: [first = '', ...rest], ...row }) => ({
    ...row,
    cells: [first.replace(pattern, ''), ...rest],
  }));
}

/** A line has one student among other cells, or several as a mail program lists them. */
export function readRosterLine(row: Row, limit: number): RosterEntry[] {
  const pieces = row.cells
    .flatMap((cell) =>
      hasAt(cell) ? cell.split(/[,;，；、]/, limit).flatMap(splitAtAddresses) : cell,
    )
    .map((piece) => piece.trim())
    .filter(Boolean)
    .slice(0, limit);
  const at = pieces.findIndex(hasAt);
  if (at < 0) return [leftOut(row)];
  if (at === pieces.findLastIndex(hasAt)) return [{ ...leftOut(row), ...readOnly(pieces, at) }];

  return pieces.flatMap((piece, index) => {
    if (continuesName(piece, pieces[index + 1])) return [];
    const before = pieces[index - 1] ?? '';
    const text = continuesName(before, piece) ? `${before}, ${piece}` : piece;
    if (!hasAt(piece)) return { row: row.number, text };
    if (isCutOff(before, piece)) return { row: row.number, text, note: splitAddressNote };
    return { row: row.number, text, ...readPiece(text) };
  });
}

/** `Ann ann@x.example Bo bo@x.example` has two pieces. */
function splitAtAddresses(text: string): string[] {
  if (text.indexOf('@') === text.lastIndexOf('@') || readMailbox(text)) return [text];
  const words = text.trim().split(' ');
  // Where names follow their addresses, or may do, a split would give them to the wrong students.
  if (!hasAt(words.at(-1) ?? '')) return [text];
  return words
    .map((word) => word + (hasAt(word) ? '\n' : ' '))
    .join('')
    .split('\n');
}

/** A comma may be part of a name only before an address in angle brackets: `Lee, Ann <…>`. */
function continuesName(piece: string, next = ''): boolean {
  return (
    looksLikeName(piece) && !piece.endsWith('"') && /^[^"<@][^<@]*<.*@/.test(next.slice(0, 500))
  );
}

function isCutOff(before: string, piece: string): boolean {
  return !/[\s<]/.test(piece) && maySplitAddress(before, piece);
}

function readOnly(pieces: string[], at: number): Reading {
  const [before = '', piece = ''] = [pieces[at - 1], pieces[at]];
  if (isCutOff(before, piece)) return { note: splitAddressNote };
  // `Lee, Ann ann@x.example`
  const isSurname = at === 1 && looksLikeName(before) && /^\p{Lu}[^\s@]* \S+$/u.test(piece);
  const read = readPiece(isSurname || continuesName(before, piece) ? `${before}, ${piece}` : piece);
  if (!read.student || read.student.name) return read;
  const start = pieces.findIndex(looksLikeName);
  const [first, second = ''] = [pieces[start], pieces[start + 1]];
  if (!first) return read;
  const name = !first.includes(' ') && looksLikeName(second) ? `${first} ${second}` : first;
  return { student: { ...read.student, name } };
}

/** One address, with or without words around it. */
function readPiece(text: string): Reading {
  if (text.length > 500) return {};
  // What follows `Name <address>` is no part of the name.
  const setApart = readAddressCell(text.replace(/^([^<@]+<[^<>]*>)[^@]*$/, '$1'));
  if (setApart?.name && isRemark(setApart.name)) return { student: { email: setApart.email } };
  if (setApart || /[<>]/.test(text)) return { student: setApart };
  const email = readMailbox(text)?.email;
  if (!email) return {};

  const words = text.split(' ');
  const at = words.findIndex(hasAt);
  const [before = '', address = '', after = ''] = [words[at - 1], words[at], words[at + 1]];
  const isLoneWord = at === 1 && /^[a-z]+\.?$/i.test(before);
  const isSplit =
    maySplitAddress(before, address) ||
    (isLoneWord && !email.includes(withoutAccents(before))) ||
    (at === 0 && words.length === 2 && /^\.?[a-z]+$/.test(after));
  if (isSplit) return { note: splitAddressNote };
  const name = nameAmong(words.slice(0, at)) || nameAmong(words.slice(at + 1));
  return { student: name ? { email, name } : { email } };
}

/** The first run of words that has no number or dash in it. */
function nameAmong(words: string[]): string {
  const runs = words.map((word) => (/\p{L}/u.test(word) && !/[\d@]/.test(word) ? word : '\n'));
  const name = runs
    .join(' ')
    .split('\n')
    .map((run) => run.trim())
    .find(looksLikeName);
  return name?.replace(/"|:$/g, '') ?? '';
}
