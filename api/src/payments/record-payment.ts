import type { Ledger } from '../database/ledger';
import { insertAll } from '../database/sql';
import { settleOrder } from '../orders/settle-order';
import type { Shop } from '../shop';
import { settleSubscription } from '../subscriptions/settle-subscription';
import { applyAdjustments } from './apply-adjustments';
import type { PaymentFact } from './paddle/facts';
import { readPayment } from './read-payment';

/**
 * Stores a completed transaction and grants what it paid for. Its id is the primary key, so this
 * happens once, whether a webhook, the events list or the buyer's own page brought the news.
 */
export async function recordPayment(ledger: Ledger, shop: Shop, fact: PaymentFact): Promise<void> {
  const { lines, ...row } = fact;
  if (row.origin === 'subscription_payment_method_change') return;
  // By the stored id alone: a browser can replace `custom_data`, and renewals inherit it.
  const order = await ledger
    .selectFrom('orders')
    .selectAll()
    .where('transactionId', '=', row.id)
    .executeTakeFirst();
  const isNew = await ledger
    .insertInto('payments')
    .values({ ...row, orderId: order?.id, applied: order !== undefined })
    .onConflict((conflict) => conflict.doNothing())
    .returning('id')
    .executeTakeFirst();
  if (!isNew) return;
  await insertAll(
    ledger,
    'paymentLines',
    lines.map((line) => ({ ...line, paymentId: row.id })),
  );

  const payment = await readPayment(ledger, row.id);
  if (order && payment) {
    await settleOrder(ledger, shop, order, payment);
    await applyAdjustments(ledger, shop, payment.id);
  }
  if (row.subscriptionId) await settleSubscription(ledger, shop, row.subscriptionId);
}
