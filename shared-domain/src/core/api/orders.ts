import type { BillingInterval, Download } from '../catalogue';
import type { Line } from '../quote';

/**
 * `POST /api/orders`, with an optional `Idempotency-Key` header. A line with `licenceIds` needs
 * the owner's id token as Bearer, and the owner's address as `email`.
 */
export interface OrderRequest {
  email: string;
  lines: Line[];
  /** The random id of a checkout that began on another site. */
  handOffId?: string;
}

/** `GET /api/hand-offs/{id}`, from any site. */
export interface HandOffStatus {
  paid: Line[];
}

export interface PlacedOrder {
  id: string;
  /** Opens `GET /api/orders/{id}` as a Bearer token. */
  token: string;
  transactionId: string;
}

/** `held`: paid, but waiting for the operator. */
export type OrderStatus = 'pending' | 'fulfilled' | 'held' | 'cancelled' | 'refunded';

export interface OrderLineSummary {
  product: string;
  title: string;
  quantity: number;
  addOns: string[];
  total: number;
}

export interface OrderedLicence {
  key: string;
  product: string;
  title: string;
  addOns: string[];
  download: Download | null;
}

export interface OrderSummary {
  id: string;
  status: OrderStatus;
  createdAt: string;
  lines: OrderLineSummary[];
  /** Euro cents, excluding VAT. */
  total: number;
}

/** What was charged for an order, in euro cents: `net` + `vat` − `credit` = `total`. */
export interface Receipt {
  net: number;
  vat: number;
  credit: number;
  total: number;
  /** The next payment of the subscription that the order began, excluding VAT. */
  renewal: { date: string; amount: number; interval: BillingInterval } | null;
}

/**
 * `GET /api/orders/{id}`. While the order is pending, asking also looks for a lost payment. Only
 * `POST /api/orders/{id}/cancel`, which gives the same answer, makes sure that there is none.
 */
export interface Order extends OrderSummary {
  email: string;
  /** The shop has seen the payment. It stays true through a hold or a refund. */
  paid: boolean;
  /** Null until it is paid, and for a payment in another currency. */
  receipt: Receipt | null;
  /** Only the keys that are unchanged since the purchase. */
  licences: OrderedLicence[];
}

/** A completed payment. */
export interface Invoice {
  /** Paddle's transaction id. */
  id: string;
  number: string | null;
  reason: 'purchase' | 'renewal' | 'change';
  paidAt: string;
  /** Cents charged, including VAT. */
  total: number;
  /** Cents paid back, including VAT. */
  refunded: number;
  /** Whether there is a document to download. A payment of nothing has none. */
  downloadable: boolean;
}

export interface PastOrder extends OrderSummary {
  /** The purchase and the later payments of the subscription that it began, newest first. */
  invoices: Invoice[];
}

/** `GET /api/orders?limit=&after=`, with the id token as Bearer. Paid orders, newest first. */
export interface OrderPage {
  orders: PastOrder[];
  /** On the first page, if there are any: those of subscriptions that began before this shop. */
  otherInvoices?: Invoice[];
  next: string | null;
}

/** `GET /api/invoices/{id}`, with the id token as Bearer. The link lasts an hour. */
export interface InvoiceLink {
  url: string;
}
