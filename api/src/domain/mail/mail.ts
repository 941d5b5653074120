import type { Shop } from '../shop';

export type Sender = Pick<Shop, 'brand' | 'company' | 'supportUrl'>;

/** One description gives a message's text and its HTML. No string in it is ever read as markup. */
export interface Mail {
  to: string;
  /** Also the heading. */
  subject: string;
  paragraphs: Paragraph[];
}

export type Paragraph = string | Action | Facts | Codes | Note;

/** A button. Its address must be the shop's own, or one from the catalogue. */
export interface Action {
  label: string;
  url: string;
}

/** A table of names and values. */
export interface Facts {
  facts: [name: string, value: string][];
}

/** Keys or codes to copy, in a box. */
export interface Codes {
  title: string;
  codes: (string | { code: string; remark: string })[];
  link?: Action;
}

/** Small print. */
export interface Note {
  note: string;
}
