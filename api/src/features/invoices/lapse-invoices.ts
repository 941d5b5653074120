import { sql } from 'kysely';
import { isUnpaid, readInvoices } from '../../domain/invoices/read-invoices';
import type { Shop } from '../../domain/shop';
import { describeError } from '../../platform/describe-error';
import { addDays } from '../../platform/time';
import { PaddleUnavailable } from '../../vendors/paddle/errors';
import { cancelInvoice } from '../../workflows/cancel-invoice';

/** Long enough for a slow payer, and well before Paddle would invoice the order's renewal. */
const patienceDays = 90;

/** Cancels the unpaid invoices that have given no keys and are no longer worth paying. */
export async function lapseInvoices(shop: Shop, closing: AbortSignal): Promise<void> {
  const now = shop.now();
  const lapsed = await readInvoices(
    shop.db,
    sql`${isUnpaid} and released_at is null and case
      when invoices.order_id is not null then due_at <= ${addDays(now, -patienceDays)}
      when origin = 'subscription_update' then (orders.id is not null or exists (
          select from seat_changes
          where seat_changes.subscription_id = subscriptions.id and seat_changes.status = 'pending'
        ))
        and (invoices.period_ends_at <= ${now} or subscriptions.status = 'cancelled')
      else exists (select from invoices as first where first.order_id = orders.id and first.status = 'cancelled')
    end`,
  );
  const by = { actor: 'shop', reason: 'It was not paid in time' } as const;
  for (const invoice of lapsed) {
    if (closing.aborted) return;
    await cancelInvoice(shop, invoice, by).catch((error: unknown) => {
      if (error instanceof PaddleUnavailable) throw error;
      shop.log.warn({ invoice: invoice.id, error: describeError(error) }, 'An invoice stays open');
    });
  }
}
