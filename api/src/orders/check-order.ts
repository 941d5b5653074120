import { inLedger } from '../database/ledger';
import { secondsFromNow } from '../database/sql';
import { describeError } from '../describe-error';
import { PaddleUnavailable } from '../payments/paddle/errors';
import { recordPayment } from '../payments/record-payment';
import type { Shop } from '../shop';
import { addDays } from '../time';

/**
 * Asks Paddle whether a pending order has been paid, unless someone did in the last so many seconds.
 * One that is still unpaid after a day is cancelled, so that an old price cannot be paid later.
 */
export async function checkOrder(
  shop: Shop,
  id: string,
  restSeconds: number,
  mayAsk = (): boolean => true,
): Promise<void> {
  const order = await shop.db
    .updateTable('orders')
    .set({ checkedAt: secondsFromNow(0) })
    .where('id', '=', id)
    .where('status', '=', 'pending')
    .where('checkedAt', '<', secondsFromNow(-restSeconds))
    .returning(['transactionId', 'createdAt'])
    .executeTakeFirst();
  if (!order || !mayAsk()) return;

  if (order.transactionId) {
    const outcome = await shop.paddle.checkoutOutcome(order.transactionId);
    if (typeof outcome === 'object') {
      await inLedger(shop.db, (ledger) => recordPayment(ledger, shop, outcome));
      shop.jobs.wake('mail');
      return;
    }
    if (outcome === 'paying') return;
    if (outcome === 'open') {
      if (addDays(order.createdAt, 1) > shop.now()) return;
      await shop.paddle.cancelCheckout(order.transactionId);
    }
  }
  await shop.db
    .updateTable('orders')
    .set({ status: 'cancelled', idempotencyKey: null })
    .where('id', '=', id)
    .where('status', '=', 'pending')
    .execute();
}

/** A few at a time, to leave Paddle's rate limit to buyers. */
export async function expireOrders(shop: Shop, closing: AbortSignal): Promise<void> {
  const restSeconds = 10;
  const stale = await shop.db
    .selectFrom('orders')
    .select('id')
    .where('status', '=', 'pending')
    .where('createdAt', '<=', addDays(shop.now(), -1))
    .where('checkedAt', '<', secondsFromNow(-restSeconds))
    .orderBy('checkedAt')
    .limit(5)
    .execute();
  for (const { id } of stale) {
    if (closing.aborted) return;
    await checkOrder(shop, id, restSeconds).catch((error: unknown) => {
      if (error instanceof PaddleUnavailable) throw error;
      shop.log.warn({ order: id, error: describeError(error) }, 'An order could not be cancelled');
    });
  }
}
