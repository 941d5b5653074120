import type {
  BillingInterval,
  Download,
  Frequency,
  LicensedProduct,
  OrderStatus,
  Transfer,
} from '@aerodeck/shared-domain';
import type { ColumnType, Generated, GeneratedAlways, Kysely, Transaction } from 'kysely';
import type { QueueColumns } from '../../platform/jobs/queue';
import type { InvoiceTo } from '../../vendors/paddle/invoice-gateway';
import type { DiscountCodes, Partners } from './code-tables';
import type { InvoiceLines, Invoices, Quotations } from './invoice-tables';
import type { EventCursors, PaddleCalls, UnclaimedTransactions } from './paddle-tables';
import type { Versions } from './version-tables';

// Addresses are stored in lower case and amounts in cents. Dates of licences and orders follow the
// shop's clock; retries and leases follow the database's.

/** Written as text, because the drivers disagree on how an array becomes `jsonb`. */
type Json<Value> = ColumnType<Value, string, string>;
/** Written as Paddle's text, which keeps the microseconds that a `Date` drops. */
type PreciseTime = ColumnType<Date, string, string>;

/** A Cognito user. It belongs to the customer at the last verified address that it showed. */
interface Identities {
  sub: string;
  customerId: string;
  formerEmails: Generated<string[]>;
  tokenIssuedAt: Date;
  /** The address that the user said they were changing to, and when. */
  nextEmail: string | null;
  nextEmailAt: Date | null;
}

/** A code that the shop mailed to an address which a provider supplied unverified. */
interface AddressCodes {
  id: Generated<string>;
  sub: string;
  email: string;
  hash: string;
  guesses: Generated<number>;
  createdAt: Generated<Date>;
  provedAt: Date | null;
}

/** A person's place in another customer's account. Both are customers. */
interface Members {
  id: Generated<string>;
  accountId: string;
  personId: string;
  role: 'admin' | 'instructor';
  /** One who `left` is kept, so that the keys which they could see can be replaced later. */
  state: 'invited' | 'joined' | 'left';
  /** When the state began. */
  since: Date;
  /** Whether they could ever see more than the seats. */
  wasAdmin: Generated<boolean>;
  /** When the owner offered to hand the account over to them. */
  offeredAt: Date | null;
}

/** A line with all that fulfilment needs, so that a later catalogue cannot change it. */
export interface OrderLine {
  product: string;
  title: string;
  kind: 'suite' | 'trainer' | 'support-extension' | 'add-on';
  quantity: number;
  total: number;
  /** Its share of what the order's code took off. */
  codeDiscount?: number;
  download: Download;
  /** The Paddle price whose refund takes back the line as a whole. */
  priceId: string;
  renewal: { priceId: string; amount: number; interval: BillingInterval } | null;
  addOns: { key: string; title: string; priceId: string; included: boolean }[];
  /** The licences that an extension, a renewal or a later add-on is for, as they were when ordered. */
  targets: { id: string; paidUntil: string }[];
}

interface Orders {
  id: string;
  seq: GeneratedAlways<number>;
  token: string;
  customerId: string;
  status: OrderStatus;
  lines: Json<OrderLine[]>;
  /** What Paddle was asked to charge. */
  items: Json<{ priceId: string; quantity: number }[]>;
  total: number;
  /** Null while Paddle is being asked for it. */
  transactionId: string | null;
  idempotencyKey: string | null;
  requestHash: string;
  /** Set when the lines came from the cart of a site that embeds the shop. */
  handOffId: string | null;
  holdReason: string | null;
  /** Made from Paddle's transaction, because the shop had lost the first. */
  isRebuilt: Generated<boolean>;
  /** Set when it is paid by invoice. It stays pending until then. */
  invoiceTo: ColumnType<InvoiceTo | null, string | undefined, string | null>;
  quotationId: string | null;
  quotationPart: number | null;
  /** Who is credited with the sale. */
  partner: string | null;
  code: string | null;
  /** What the code took off. `total` and the lines' totals are after it. */
  codeDiscount: Generated<number>;
  /** The same for the orders of one cart, which are one use of the code. */
  codeUse: string | null;
  /** When it is cancelled if it is still unpaid, because its code has a limit. */
  reservedUntil: Date | null;
  createdAt: Date;
  /** When Paddle was last asked about it. */
  checkedAt: Generated<Date>;
}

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

/** The newest state of a Paddle subscription that the shop has seen. */
interface Subscriptions extends QueueColumns {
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

/** A completed Paddle transaction. */
interface Payments {
  id: string;
  origin: string;
  /** The order that it paid, or that began its subscription. */
  orderId: string | null;
  subscriptionId: string | null;
  invoiceNumber: string | null;
  currency: string;
  /** Subtotal less discount. */
  net: number;
  /** Charged, with tax. */
  total: number;
  paidAt: Date;
  periodStartsAt: Date | null;
  periodEndsAt: Date | null;
  applied: Generated<boolean>;
  /** Derived from the adjustments. */
  disputed: Generated<boolean>;
  /** Why the operator should look at it. */
  problem: string | null;
}

interface PaymentLines {
  id: string;
  paymentId: string;
  priceId: string;
  quantity: number;
  total: number;
  /** The total less its tax. */
  net: number;
  /** Derived from the adjustments. */
  refunded: Generated<boolean>;
}

/** A refund, a chargeback or a reversal. It may arrive before its payment. */
interface Adjustments {
  id: string;
  paymentId: string;
  action: string;
  status: string;
  whole: boolean;
  items: Json<{ lineId: string; whole: boolean; amount: number; net: number }[]>;
  total: number;
  reason: string;
  createdAt: Date;
  /** Whether the shop has undone all that a refund paid back, or the operator has dismissed it. */
  matched: Generated<boolean>;
}

interface Licences {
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
interface RetiredKeys {
  lookupKey: string;
  licenceId: string | null;
  /** Ends the sentence "The key was replaced when…". */
  cause: string;
  retiredAt: Date;
}

/** An activation. */
interface Devices {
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
interface UsageDays {
  licenceId: string;
  endsAt: Date;
  timeZone: string;
  minutes: number;
  /** What was granted, by a hash of the request, for as long as it may be repeated. */
  answers: Json<Record<string, number>>;
}

interface Transfers {
  id: string;
  licenceId: string;
  fromId: string;
  toId: string;
  /** An offer past its date may still say `open`. */
  status: Transfer['status'];
  expiresAt: Date;
}

/** One thing that a licence was given. Rows are only added; a refund voids them by their line. */
interface Grants {
  id: GeneratedAlways<number>;
  licenceId: string;
  kind: 'licence' | 'period' | 'add-on';
  /** Of a payment or an invoice. Null for an import, or the operator's gift. */
  lineId: string | null;
  addOn: string | null;
  endsAt: Date | null;
}

/** Ties a licence to the subscription and price that renew it. */
interface Links {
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
interface SeatChanges {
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
interface AnnualSwitches {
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

interface Outbox extends QueueColumns {
  id: string;
  seq: GeneratedAlways<number>;
  recipient: string;
  subject: string;
  /** Emptied once sent, because it may hold keys. */
  body: string;
  /** What the HTML is written from. A trigger clears it when `body` changes, and the text then serves. */
  paragraphs: ColumnType<unknown[] | null, string, never>;
  /** How many messages were queued with it. The smallest batch goes first. */
  batchSize: Generated<number>;
  status: Generated<'waiting' | 'sent' | 'refused'>;
  createdAt: Generated<Date>;
  sentAt: Date | null;
}

/** The timelines and the audit log. A trigger lets only an erasure change what an entry says. */
interface History {
  id: GeneratedAlways<number>;
  at: Date;
  kind: string;
  actor: 'customer' | 'operator' | 'paddle' | 'shop';
  /** The member of staff or the token that acted as the operator, or the person as the customer. */
  actorName: string | null;
  customerId: string | null;
  orderId: string | null;
  subscriptionId: string | null;
  licenceId: string | null;
  reason: string | null;
  detail: ColumnType<Record<string, unknown>, string | undefined, string>;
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
