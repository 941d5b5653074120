import type { BillingInterval } from '../catalogue';

// Every route here takes the id token as Bearer. A change that cannot be made is a 409 whose
// `detail` says why in plain words, and a 503 means that Paddle did not answer.

/** `ending`: stopped, and running to the end of its paid period. It can still be resumed. */
export type SubscriptionStatus = 'active' | 'ending' | 'past-due' | 'paused' | 'cancelled';

/** The licences of one product. `GET /api/licences?subscriptionId=` lists them one by one. */
export interface SubscriptionItem {
  product: string;
  title: string;
  /** A subscription renews a Suite's support, or a trainer's seats. */
  kind: 'suite' | 'trainer';
  /** How many licences it renews. */
  quantity: number;
  /** How many more are stopped, and run to their paid date. */
  stopped: number;
  /** Euro cents for one licence and one period, excluding VAT. */
  unitAmount: number;
}

export interface Subscription {
  id: string;
  status: SubscriptionStatus;
  interval: BillingInterval;
  startedAt: string;
  /** Euro cents, excluding VAT. Null when nothing more will be charged. */
  nextPayment: { date: string; amount: number } | null;
  /** When it ends or ended. */
  endsAt: string | null;
  items: SubscriptionItem[];
}

/** `GET /api/subscriptions`. Running ones first, then the newest. */
export interface SubscriptionList {
  subscriptions: Subscription[];
}

/**
 * `POST /api/subscriptions/{id}/stop` stops renewal at the end of the period, and
 * `POST /api/subscriptions/{id}/resume` undoes that. Both answer with the `Subscription`.
 */
export interface RenewalRequest {
  /** Left out for the whole subscription. */
  licenceIds?: string[];
}

/** `POST /api/subscriptions/{id}/card-update`. Open `/pay?_ptxn=<transactionId>` with it. */
export interface CardUpdate {
  transactionId: string;
}

/** `POST /api/subscriptions/{id}/seat-preview` */
export interface SeatRequest {
  product: string;
  /** How many seats are to renew, 1 to 5,000. */
  seats: number;
  /** Which seats a reduction stops. Left out, it takes the newest of those without a holder. */
  removeLicenceIds?: string[];
}

/** Amounts are euro cents, excluding VAT unless they say otherwise. */
export interface SeatPreview {
  currentSeats: number;
  seats: number;
  /** Stopped seats that are still paid for, and renew again at no charge. */
  resumedSeats: number;
  /** Seats that get a new key. */
  newSeats: number;
  /** The price of one seat from now on. */
  unitAmount: number;
  /** Prorated and charged to the card at once. Zero when there is nothing to charge. */
  dueNow: number;
  dueNowWithTax: number;
  /** For the whole subscription. Removed seats run to this date. */
  nextPayment: { date: string; amount: number };
}

/** `PUT /api/subscriptions/{id}/seats`. Repeating it changes and charges nothing. */
export interface SeatChangeRequest extends SeatRequest {
  /** The preview's `dueNow`. When more is due by now, the answer is a 409 `amount-changed`. */
  dueNow: number;
}

export interface SeatChange {
  /** `pending`: Paddle has not confirmed yet. The keys follow by e-mail when it does. */
  status: 'done' | 'pending';
  subscription: Subscription;
}
