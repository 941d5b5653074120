import type { Licence } from './licences';

// Every route here takes the id token as Bearer.

/** Pasted text, or the bytes of a CSV, text or XLSX file of up to 2 MB in base64. */
export type Roster = { text: string } | { file: string };

/**
 * `POST /api/seat-assignments/preview` changes nothing. A roster that cannot be read at all is a
 * 400 whose `detail` names the cause.
 */
export interface RosterRequest {
  /** The trainer whose seats to assign. */
  product: string;
  roster: Roster;
}

export interface Student {
  email: string;
  name?: string;
}

export interface RosterPreview {
  /** Those who would get a seat, in the roster's order. */
  students: Student[];
  /** Rows that would get none. `text` is the address, or what stood in its place. */
  skipped: { row: number; text: string; reason: 'invalid' | 'duplicate' | 'has-seat' }[];
  /** When there are more students than this, assigning is refused. */
  freeSeats: number;
  /** How many of the seats to be given are activated on a device. They are taken last. */
  seatsInUse: number;
}

/**
 * `POST /api/seat-assignments` gives each student a seat and e-mails its key. Too few seats give a
 * 409 `not-enough-seats`, and nobody gets one. Repeating it changes nothing.
 */
export interface AssignmentRequest {
  product: string;
  /** 1 to 5,000. */
  students: Student[];
  /** Up to 100 characters. It lets the owner find and release these seats together. */
  className?: string;
}

export interface Assignment {
  assigned: number;
  /** Students who had a seat of this product already. */
  unchanged: number;
}

/**
 * `POST /api/seat-releases` takes seats back: the keys change and the devices are cleared. Name the
 * seats, or a class, or a product for all of its seats. A seat without a holder is left alone.
 */
export type ReleaseRequest = { licenceIds: string[] } | { className: string } | { product: string };

export interface Release {
  released: number;
}

/** The query of `GET /api/seats.csv`, which answers with the trainer seats as `text/csv`. */
export interface SeatExportQuery {
  product?: string;
  className?: string;
}

/** A seat as its holder sees it, with nothing about billing. */
export interface HeldSeat extends Pick<
  Licence,
  'id' | 'key' | 'product' | 'title' | 'status' | 'download' | 'terms' | 'deviceCount'
> {
  /** The address of the owner. */
  assignedBy: string;
  className: string | null;
  validUntil: string;
}

/** `GET /api/held-seats?limit=&after=`: the seats assigned to the customer, newest first. */
export interface HeldSeatPage {
  seats: HeldSeat[];
  next: string | null;
}
