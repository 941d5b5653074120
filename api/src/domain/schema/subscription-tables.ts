import type { BillingInterval } from '@aerodeck/shared-domain';
import type { ColumnType, Generated } from 'kysely';
import type { QueueColumns } from '../../platform/jobs/queue';
import type { Json, PreciseTime } from './columns';

/** The newest state of a Paddle subscription that the shop has seen. */
export interface Subscriptions extends QueueColumns {
  id: string;
  /** Null for a subscription that is not, or not yet, known to be ours. */
  ownerId: string | null;
  orderId: string | null;
  status: 'active' | 'past-due' | 'paused' | 'cancelled';
  interval: BillingInterval;
  startedAt: Date;
  periodStartsAt: Date | null;
  periodEndsAt: Date | null;
  /** When it was, or is scheduled to be, cancelled. */
  endsAt: Date | null;
  /** When a pause that was scheduled at Paddle begins. */
  pausesAt: Date | null;
  updatedAt: PreciseTime;
  occurredAt: PreciseTime;
  /** Counts the requests to make Paddle's items equal the links. `retryAt` is null once they are. */
  syncRequests: Generated<number>;
  /** The shop, not the owner, has stopped it, and resumes it if its held order is fulfilled. */
  stoppedForHold: Generated<boolean>;
  /** A reduction at Paddle that the shop set back, until staff have looked at it. */
  undoneChange: string | null;
  byInvoice: Generated<boolean>;
  /** Printed on its next invoices. */
  purchaseOrder: string | null;
}

/** Ties a licence to the subscription and price that renew it. */
export interface Links {
  subscriptionId: string;
  licenceId: string;
  /** The owner can resume a `stopped` link. An `ended` one is kept for renewals that come late. */
  state: Generated<'renewing' | 'stopped' | 'ended'>;
  priceId: string;
  formerPriceIds: Generated<string[]>;
  unitAmount: number;
  /** The line whose refund ends the link. */
  lineId: string | null;
  /** The start of the billing period in which it joined. Renewals after that pay for it. */
  firstPeriodStartsAt: Date;
  /** The end of the last billing period that was paid for it. */
  paidThrough: Date;
  /** How far the licence runs ahead of the billing period: support left over when it joined. */
  leadMs: Generated<number>;
  leftAt: Date | null;
}

/** An increase of seats. One that costs something is written down before Paddle is asked. */
export interface SeatChanges {
  id: string;
  subscriptionId: string;
  /** `abandoned`: Paddle never answered and shows no sign of it. */
  status: 'pending' | 'done' | 'abandoned';
  product: string;
  priceId: string;
  unitAmount: number;
  seats: number;
  newSeats: number;
  periodStartsAt: Date;
  periodEndsAt: Date;
  /** What had been paid for in the period, where free seats had made that differ from the items. */
  paidFor: ColumnType<PaidSeats | null, string | null, never>;
  paymentId: string | null;
  /** The address of who asked for it, for the history: the payment is applied later. */
  askedBy: string | null;
  createdAt: Generated<Date>;
}

export interface PaidSeats {
  priceId: string;
  unitAmount: number;
  quantity: number;
}

/** The licences of one product, and the annual product and price that are to renew them. */
export interface SwitchGroup {
  product: string;
  title: string;
  kind: 'suite' | 'trainer';
  priceId: string;
  unitAmount: number;
  licenceIds: string[];
}

/** A switch from monthly to annual, written down before Paddle is asked for it. */
export interface AnnualSwitches {
  id: string;
  subscriptionId: string;
  status: SeatChanges['status'];
  /** What Paddle was asked to charge. */
  items: Json<{ priceId: string; quantity: number }[]>;
  groups: Json<SwitchGroup[]>;
  askedBy: string | null;
  paymentId: string | null;
  createdAt: Generated<Date>;
}
