import type { IssuedInvoice } from '@aerodeck/shared-domain';
import { sql, type RawBuilder } from 'kysely';
import type { InvoiceTo } from '../../vendors/paddle/invoice-gateway';
import { paymentReason, type Payment } from '../payments/read-payment';
import { selectRows, type Row } from '../schema/rows';
import type { Db } from '../schema/tables';

export type InvoiceRow = Row<'invoices'> & {
  /** The order that it is for, or that began its subscription. */
  firstOrderId: string | null;
  /** Null for an invoice that is not the shop's. */
  customerId: string | null;
  to: InvoiceTo | null;
  isAdjusted: boolean;
};

export const isUnpaid = sql<boolean>`invoices.status in ('open', 'overdue')`;

export const fromInvoices = sql`invoices
  left join subscriptions on subscriptions.id = invoices.subscription_id
  left join orders on orders.id = coalesce(invoices.order_id, subscriptions.order_id)`;

/** For a query `fromInvoices`. */
export const invoiceOwner = sql`coalesce(subscriptions.owner_id, orders.customer_id)`;

export function ofCustomer(id: string): RawBuilder<boolean> {
  return sql`(invoices.order_id = any(array(select id from orders where customer_id = ${id}))
    or invoices.subscription_id = any(array(select id from subscriptions where owner_id = ${id})))`;
}

/** Newest first. */
export async function readInvoices(db: Db, which: RawBuilder<unknown>): Promise<InvoiceRow[]> {
  const { rows } = await sql<InvoiceRow>`
    select invoices.*, orders.id as first_order_id, ${invoiceOwner} as customer_id,
      orders.invoice_to as "to",
      exists (select from adjustments where payment_id = invoices.id) as is_adjusted
    from ${fromInvoices} where ${which} order by invoices.billed_at desc
  `.execute(db);
  return rows;
}

export async function findInvoice(db: Db, id: string | null): Promise<InvoiceRow | undefined> {
  return (await readInvoices(db, sql`invoices.id = ${id}`))[0];
}

export function unpaidInvoicesOf(db: Db, subscriptionId: string): Promise<InvoiceRow[]> {
  return readInvoices(db, sql`invoices.subscription_id = ${subscriptionId} and ${isUnpaid}`);
}

/** Whether a subscription's pending seats have been invoiced, and wait for that payment. */
export async function awaitsInvoice(db: Db, subscriptionId: string): Promise<boolean> {
  const unpaid = await unpaidInvoicesOf(db, subscriptionId);
  return unpaid.some(({ origin, releasedAt }) => origin === 'subscription_update' && !releasedAt);
}

/** The payment that an invoice will be, for granting what it buys ahead of the money. */
export async function asPayment(db: Db, invoice: InvoiceRow, now: Date): Promise<Payment> {
  const lines = await selectRows(db, 'invoiceLines', { invoiceId: invoice.id }).execute();
  return {
    ...invoice,
    ...{ paidAt: now, applied: false, disputed: false, problem: null },
    lines: lines.map((line) => ({ ...line, paymentId: invoice.id, refunded: false })),
  };
}

export function describeInvoice(invoice: InvoiceRow): IssuedInvoice {
  const { id, status, subscriptionId, currency, net, total, purchaseOrder, to } = invoice;
  const { periodStartsAt, periodEndsAt, releasedAt, revisedAt } = invoice;
  const isOwed = status === 'open' || status === 'overdue';
  return {
    ...{ id, status, subscriptionId, currency, net, total, purchaseOrder },
    orderId: invoice.firstOrderId,
    number: invoice.invoiceNumber,
    reason: paymentReason(invoice.origin),
    issuedAt: invoice.billedAt.toISOString(),
    dueAt: invoice.dueAt.toISOString(),
    term:
      periodStartsAt && periodEndsAt
        ? { startsAt: periodStartsAt.toISOString(), endsAt: periodEndsAt.toISOString() }
        : null,
    to: to && { company: to.company, address: to.address, taxNumber: to.taxNumber },
    keysReleasedAt: releasedAt?.toISOString() ?? null,
    correctedAt: revisedAt?.toISOString() ?? null,
    canCancel: isOwed && !releasedAt,
    canCorrect:
      (status === 'open' || status === 'paid') && !revisedAt && !invoice.isAdjusted && to !== null,
  };
}
