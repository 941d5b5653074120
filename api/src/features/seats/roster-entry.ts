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
  return /\p{L}/u.test(text) && !hasAddress(text) && !isSpreadsheetError(text) && !isNumber;
}

/** For text that nothing says is a name, and may as well be a student number or a mark. */
export function looksLikeName(text: string): boolean {
  return mayBeName(text) && text.length <= 200 && !/\d|^[a-z][+-]?$/i.test(text);
}

/** Whether the word may be the start of the address, cut off by a slip as in `ann,lee@x.example`. */
export function maySplitAddress(word: string, address: string): boolean {
  if (!/^\p{L}[\p{L}\d.'_-]{0,63}$/u.test(word)) return false;
  const mailbox = address.slice(0, address.indexOf('@'));
  if (word.length > 1 && withoutAccents(mailbox).includes(withoutAccents(word))) return false;
  return /^\p{Ll}/u.test(word) || /^[A-Z][a-z]+$/.test(mailbox);
}

export function withoutAccents(text: string): string {
  return text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
}

export const splitAddressNote = 'a comma or space may have split the address';
