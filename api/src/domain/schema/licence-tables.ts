import type { Transfer } from '@aerodeck/shared-domain';
import type { Generated, GeneratedAlways } from 'kysely';
import type { Json } from './columns';

export interface Licences {
  id: string;
  seq: GeneratedAlways<number>;
  key: string;
  lookupKey: string;
  product: string;
  title: string;
  kind: 'suite' | 'trainer';
  ownerId: string;
  holderId: string | null;
  holderName: string | null;
  /** The name as it is searched: see `nameWords`. */
  holderWords: string | null;
  className: string | null;
  // The end of the holder's course. A trigger clears these four with `className`.
  /** An ISO day in `courseTimeZone`, which is over at `courseEndsAt`. */
  courseLastDay: string | null;
  courseTimeZone: string | null;
  courseEndsAt: Date | null;
  courseToldAt: Date | null;
  source: 'order' | 'seat-change' | 'import' | 'operator';
  orderId: string | null;
  purchasedAt: Date;
  /** The operator's word. No payment lifts it. */
  restriction: 'suspended' | 'revoked' | null;
  // These three are derived from the grants and the restriction: see `deriveLicences`.
  standing: Generated<'good' | 'suspended' | 'revoked'>;
  paidUntil: Date;
  addOns: Generated<string[]>;
}

/** A key that was replaced. It never works, and is never imported, again. */
export interface RetiredKeys {
  lookupKey: string;
  licenceId: string | null;
  /** Ends the sentence "The key was replaced when…". */
  cause: string;
  retiredAt: Date;
}

/** An activation. */
export interface Devices {
  id: string;
  licenceId: string;
  /** What the device calls itself. */
  deviceId: string;
  name: string;
  activatedAt: Date;
  lastSeenAt: Date;
  offlineUntil: Date;
  /** The end of its offline activation. Until then only staff can free it. */
  keptUntil: Date | null;
  /** It has called the shop with the present key, so it has a place after `keptUntil` too. */
  isOnline: boolean;
}

/** The minutes that a licence was granted in one of its days. */
export interface UsageDays {
  licenceId: string;
  endsAt: Date;
  timeZone: string;
  minutes: number;
  /** What was granted, by a hash of the request, for as long as it may be repeated. */
  answers: Json<Record<string, number>>;
}

export interface Transfers {
  id: string;
  licenceId: string;
  fromId: string;
  toId: string;
  /** An offer past its date may still say `open`. */
  status: Transfer['status'];
  expiresAt: Date;
}

/** One thing that a licence was given. Rows are only added; a refund voids them by their line. */
export interface Grants {
  id: GeneratedAlways<number>;
  licenceId: string;
  kind: 'licence' | 'period' | 'add-on';
  /** Of a payment or an invoice. Null for an import, or the operator's gift. */
  lineId: string | null;
  addOn: string | null;
  endsAt: Date | null;
}
