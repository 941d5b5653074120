import type { Frequency, LicensedProduct } from '@aerodeck/shared-domain';
import type { Generated, Kysely, Transaction } from 'kysely';
import type { QueueColumns } from '../../platform/jobs/queue';
import type { DiscountCodes, Partners } from './code-tables';
import type { Json, PreciseTime } from './columns';
import type { AddressCodes, History, Identities, Members, Outbox } from './customer-tables';
import type { InvoiceLines, Invoices, Quotations } from './invoice-tables';
import type {
  Devices,
  Grants,
  Licences,
  RetiredKeys,
  Transfers,
  UsageDays,
} from './licence-tables';
import type { Adjustments, OrderLine, Orders, PaymentLines, Payments } from './order-tables';
import type { EventCursors, PaddleCalls, UnclaimedTransactions } from './paddle-tables';
import type { AnnualSwitches, Links, SeatChanges, Subscriptions } from './subscription-tables';
import type { Versions } from './version-tables';

// Addresses are stored in lower case and amounts in cents. Dates of licences and orders follow the
// shop's clock; retries and leases follow the database's.

/** Every event from Paddle, as it came. */
interface Events extends QueueColumns {
  id: string;
  type: string;
  subjectId: string | null;
  occurredAt: PreciseTime;
  body: string;
  receivedAt: Generated<Date>;
  appliedAt: Date | null;
  /** The body is past its retention, and only its ids are left. */
  isTrimmed: Generated<boolean>;
}

/** What a program calls the admin API with. Its secret is not kept. */
interface Tokens {
  name: string;
  hash: string;
  modules: string[];
  role: 'support' | 'owner' | null;
  createdAt: Date;
  lastUsedAt: Date | null;
  revokedAt: Date | null;
}

export interface Tables {
  properties: {
    name: 'stamp' | 'past-is-unnoted' | 'paddle-names' | 'link-secret';
    value: string;
  };
  /** Whoever owns, holds or is offered something, with or without an account. */
  customers: { id: Generated<string>; email: string };
  identities: Identities;
  members: Members;
  versions: Versions;
  accountNames: { customerId: string; name: string };
  /** When a customer last signed out everywhere. */
  signOuts: { customerId: string; at: Date };
  addressCodes: AddressCodes;
  /** Never changed: another amount is another row. */
  paddlePrices: { id: string; catalogueId: string; amount: number; frequency: Frequency };
  paddleDiscounts: { id: string; fingerprint: string };
  orders: Orders;
  partners: Partners;
  discountCodes: DiscountCodes;
  /** The keys that an order's token may show, for as long as they stay the same. */
  orderKeys: { orderId: string; licenceId: string; lookupKey: string };
  events: Events;
  eventCursors: EventCursors;
  paddleCalls: PaddleCalls;
  subscriptions: Subscriptions;
  /** What a subscription was set to bill in a year, excluding VAT, at each of Paddle's words on it. */
  renewalAmounts: {
    subscriptionId: string;
    at: PreciseTime;
    occurredAt: PreciseTime;
    yearly: number;
  };
  payments: Payments;
  paymentLines: PaymentLines;
  unclaimedTransactions: UnclaimedTransactions;
  invoices: Invoices;
  invoiceLines: InvoiceLines;
  quotations: Quotations<OrderLine>;
  adjustments: Adjustments;
  /** The last refund of a payment that Paddle was asked for, and how many adjustments it then had. */
  refundRequests: { paymentId: string; adjustmentsBefore: number; askedAt: Generated<Date> };
  licences: Licences;
  /** The last catalogue entry of all that was ever on sale: licences outlive the catalogue. */
  soldProducts: { key: string; entry: Json<LicensedProduct> };
  retiredKeys: RetiredKeys;
  devices: Devices;
  usageDays: UsageDays;
  transfers: Transfers;
  grants: Grants;
  links: Links;
  seatChanges: SeatChanges;
  annualSwitches: AnnualSwitches;
  outbox: Outbox;
  /** When any replica last got each background job's work done. */
  jobRuns: { name: string; goodAt: Date; patienceSeconds: number; lastError: string | null };
  /** What Paddle last said of each API key that a replica uses. */
  paddleKeys: {
    fingerprint: string;
    seenAt: Generated<Date>;
    checkedAt: Date | null;
    isRefused: Generated<boolean>;
    expiresAt: Date | null;
    lacks: Generated<string[]>;
  };
  /** The alarms that are raised and have been mailed. */
  toldAlarms: { id: string };
  /** The latest turn of each kind that was mailed or passed over: see `domain/notices`. */
  notices: { kind: string; subjectId: string; about: Date; customerId: string | null };
  /** Anyone may ask for an address's keys. `times` counts until it has had none for a day. */
  keyRequests: { email: string; askedAt: Date; times: number; waiting: boolean };
  history: History;
  tokens: Tokens;
  /** A role belongs to a sign-in, or waits for one with the `invited` address. */
  staff: {
    id: Generated<string>;
    role: 'support' | 'owner';
    sub: string | null;
    invited: string | null;
    addedAt: Generated<Date>;
  };
  /** One row for each visitor who tried a version of a module. */
  moduleLoads: {
    module: string;
    version: string;
    visitor: string;
    /** A keyed hash of the address from which the visitor first reported. */
    network: string;
    seenAt: Date;
    failedAt: Date | null;
  };
  /** One row for each message and place at which a version threw. */
  moduleErrors: {
    module: string;
    version: string;
    fingerprint: string;
    message: string;
    stack: string;
    /** Keyed hashes, in the order of their first reports. */
    visitors: string[];
    networks: string[];
    seenAt: Date;
  };
}

/** The database or a transaction on it. */
export type Db = Kysely<Tables>;

/** A transaction that holds the locks of the customers whom it touches. */
export type Locked = Transaction<Tables> & { readonly holdsCustomerLocks: true };
