import type { Acting } from '../domain/history/acting';
import { recordHistory } from '../domain/history/record-history';
import type { InvoiceRow } from '../domain/invoices/read-invoices';
import type { Shop } from '../domain/shop';
import { conflict } from '../platform/http/problem';
import { waitAtMost } from '../platform/jobs/wait-at-most';
import { PaddleRefusal } from '../vendors/paddle/errors';
import { takeInvoice } from './apply-invoice';

/** Afterwards the invoice is cancelled or paid for certain, or this has thrown. */
export async function cancelInvoice(
  shop: Shop,
  invoice: InvoiceRow,
  by: Acting | { actor: 'shop' | 'customer'; reason?: string } = { actor: 'customer' },
): Promise<'cancelled' | 'paid'> {
  const { id, customerId, firstOrderId: orderId, subscriptionId } = invoice;
  const { invoices } = shop.paddle;
  let atPaddle = await invoices.read(id);
  if (atPaddle?.status === 'open' || atPaddle?.status === 'overdue') {
    if (invoice.releasedAt && by.actor === 'customer') {
      const detail = 'You have the keys of this invoice, so please contact support to cancel it.';
      throw conflict('keys-released', detail);
    }
    try {
      await invoices.cancel(atPaddle, by.reason ?? 'Cancelled by the customer');
      const entry = { at: shop.now(), kind: 'invoice-withdrawn', customerId, orderId };
      await recordHistory(shop.db, [
        {
          ...entry,
          ...by,
          subscriptionId,
          detail: { paymentId: id },
        },
      ]);
    } catch (error) {
      // It may have been paid, or cancelled by someone else, in this very moment.
      if (!(error instanceof PaddleRefusal)) throw error;
      shop.log.warn({ invoice: id, code: error.code }, 'Paddle did not cancel an invoice');
    }
    atPaddle = await invoices.read(id);
  }
  await takeInvoice(shop, atPaddle);
  if (atPaddle?.status !== 'cancelled' && atPaddle?.status !== 'paid') {
    const detail =
      'Our payment provider is working on this invoice. Please look again in a minute.';
    throw conflict('invoice-busy', detail);
  }
  await waitAtMost(3000, shop.jobs.catchUp('subscriptions'));
  return atPaddle.status;
}
