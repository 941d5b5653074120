import type { Student } from '@aerodeck/shared-domain';
import { hasAddress, isSpreadsheetError, type Row } from '../../platform/spreadsheets/sheet';

export interface RosterEntry {
  row: number;
  text: string;
  /** Missing where the text is no address. */
  student?: Student;
  /** Why there is no student, where "no address" would not say, or why to check the student. */
  note?: string;
}

/** The whole row, with no student. */
export function leftOut({ number, cells }: Row, note?: string): RosterEntry {
  return { row: number, text: cells.filter(Boolean).join(', '), note };
}

/** For a cell under a heading that says it is a name. `Student` may head numbers too: `S900101`. */
export function mayBeName(text: string): boolean {
  const isNumber = !text.includes(' ') && /\d{3}/.test(text);
  const isNothing = isSpreadsheetError(text) || /^n\/a$/i.test(text);
  return /\p{L}/u.test(text) && !hasAddress(text) && !isNothing && !isNumber;
}

/** What stands beside a name in a list, and has no digit to give it away. */
export function isRemark(text: string): boolean {
  return /^((mr|mrs|ms|miss|dr)\.?|(fe)?male|true|false|passed|failed|(un)?paid|absent|present)$/i.test(
    text,
  );
}

/** For text that nothing says is a name, and may as well be a student number or a mark. */
export function looksLikeName(text: string): boolean {
  return mayBeName(text) && text.length <= 200 && !/\d|^[a-z][+-]?$/i.test(text) && !isRemark(text);
}

/** Whether the text may end with the start of the address, as in `Ann Lee ann,lee@x.example`. */
export function maySplitAddress(text: string, address: string): boolean {
  const start = text.lastIndexOf(' ') + 1;
  const word = text.slice(start);
  if (
    start > 0 &&
    !(/^\p{Lu}/u.test(text) && withoutAccents(text.slice(0, start)).includes(word))
  ) {
    return false;
  }
  if (!/^\p{L}[\p{L}\d.'_-]{0,63}$/u.test(word)) return false;
  const mailbox = address.slice(0, address.indexOf('@'));
  if (word.length > 1 && withoutAccents(mailbox).includes(withoutAccents(word))) return false;
  return /^\p{Ll}/u.test(word) || /^[A-Z][a-z]+$/.test(mailbox);
}

/** Whether the word may be the end of the address, as in `ann@school.co,uk`. */
export function mayEndAddress(word: string, address: string): boolean {
  return /^([a-z-]{1,63}\.){0,3}[a-z]{2,3}$/.test(word) && !address.split('@')[0]?.includes(word);
}

export function withoutAccents(text: string): string {
  return text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
}

export const splitAddressNote = 'a comma, semicolon or space may have split the address';
