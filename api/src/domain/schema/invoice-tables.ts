import type { BillingInterval } from '@aerodeck/shared-domain';
import type { ColumnType, GeneratedAlways } from 'kysely';
import type { OneOffDiscount } from '../../vendors/paddle/gateway';
import type { PaddleInvoice } from '../../vendors/paddle/invoice';

/** A transaction that Paddle collects manually. Once paid, it is a payment too, with the same ids. */
export interface Invoices extends Omit<PaddleInvoice, 'lines' | 'paidAt' | 'updatedAt'> {
  /** Set for a purchase. A renewal or a change finds its order through the subscription. */
  orderId: string | null;
  /** When its keys were given out ahead of the payment. */
  releasedAt: Date | null;
  updatedAt: ColumnType<Date, string, string>;
}

export type InvoiceLines = PaddleInvoice['lines'][number] & { invoiceId: string };

/** One payment of a quotation, with all that its order needs. */
export interface QuotationPart<Line> {
  lines: Line[];
  items: { priceId: string; quantity: number }[];
  discountId: string | undefined;
  discount?: OneOffDiscount;
  code?: string;
  codeDiscount?: number;
  partner?: string;
  total: number;
  /** What the document lists. The amounts add up to `total`. */
  rows: { title: string; quantity: number; unitAmount: number; amount: number }[];
  renewal: { interval: BillingInterval; amount: number } | null;
}

export interface Addressee {
  company: string;
  address: string[];
  taxNumber: string | null;
  reference: string | null;
}

/** A numbered offer. Its id is the secret in its link. */
export interface Quotations<Line> {
  id: string;
  seq: GeneratedAlways<number>;
  /** Whom its licences will belong to. */
  customerId: string;
  /** Anyone can name an address, so only one that the customer asked for shows in their account. */
  isListed: boolean;
  addressee: ColumnType<Addressee, string, never>;
  parts: ColumnType<QuotationPart<Line>[], string, never>;
  idempotencyKey: string | null;
  createdAt: Date;
  expiresAt: Date;
}
