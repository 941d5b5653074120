import type { BillingInterval, Download, OrderStatus } from '@aerodeck/shared-domain';
import type { ColumnType, Generated, GeneratedAlways } from 'kysely';
import type { InvoiceTo } from '../../vendors/paddle/invoice-gateway';
import type { Json } from './columns';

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

export interface Orders {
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

/** A completed Paddle transaction. */
export interface Payments {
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

export interface PaymentLines {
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
export interface Adjustments {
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
