import type { OrderStatus } from '@aerodeck/shared-domain';
import { isInvoiced } from '../../domain/orders/order';
import { beginCheck, markCancelled } from '../../domain/orders/store-orders';
import { selectRows } from '../../domain/schema/rows';
import type { Shop } from '../../domain/shop';
import { secondsFromNow } from '../../platform/database/sql';
import { describeError } from '../../platform/describe-error';
import { waitAtMost } from '../../platform/jobs/wait-at-most';
import { addDays } from '../../platform/time';
import { OverBudget, PaddleRefusal, PaddleUnavailable } from '../../vendors/paddle/errors';
import { takeInvoice } from '../../workflows/apply-invoice';
import { applyPayment } from '../../workflows/apply-payment';
import { withPaymentLock } from '../../workflows/lock-payment';

/** Asks Paddle about a checkout, and records its payment or its invoice if there is one. */
export async function askPaddle(
  shop: Shop,
  transactionId: string,
  patienceMs?: number,
): Promise<'paid' | 'paying' | 'invoiced' | 'open' | 'cancelled'> {
  const outcome = await shop.paddle.checkoutOutcome(transactionId);
  if (typeof outcome === 'string') return outcome;
  if ('dueAt' in outcome) {
    await takeInvoice(shop, outcome, patienceMs);
    return outcome.status === 'paid' || outcome.status === 'cancelled'
      ? outcome.status
      : 'invoiced';
  }
  const ids = { paymentId: outcome.id, subscriptionId: outcome.subscriptionId };
  await withPaymentLock(shop.db, ids, (tx) => applyPayment(tx, shop, outcome), patienceMs);
  shop.jobs.wake('mail');
  return 'paid';
}

/** Has Paddle cancel a checkout. `cancelled` means that its order may be cancelled too. */
export async function closeCheckout(
  shop: Shop,
  orderId: string,
  transactionId: string,
): Promise<'paid' | 'paying' | 'invoiced' | 'cancelled'> {
  try {
    await shop.paddle.cancelCheckout(transactionId);
    return 'cancelled';
  } catch (error) {
    if (!(error instanceof PaddleRefusal)) throw error;
    if (error.code === 'transaction_immutable_while_processing_payment') return 'paying';
    const outcome = await askPaddle(shop, transactionId);
    if (outcome !== 'open') return outcome;
    // Paddle documents cancelling only for a checkout that has the buyer's country. That must not
    // keep the order open, and a payment that still comes is held.
    shop.log.warn({ order: orderId, code: error.code }, 'A checkout stays open');
    return 'cancelled';
  }
}

/**
 * Looks for payments whose webhook has not come, while a buyer waits. An order that cannot be
 * checked in time stays pending.
 */
export function lookForPayments(
  shop: Shop,
  orders: readonly { id: string; status: OrderStatus }[],
): Promise<void> {
  const checks = orders
    .filter(({ status }) => status === 'pending')
    .map(({ id }) =>
      checkOrder(shop, id, 1).catch((error: unknown) => {
        if (error instanceof OverBudget) return;
        shop.log.warn({ order: id, error: describeError(error) }, 'An order could not be checked');
      }),
    );
  return waitAtMost(3000, Promise.all(checks));
}

/**
 * Asks Paddle whether a pending order has been paid, unless someone did in the last so many seconds.
 * One that is neither paid nor invoiced after a day is cancelled, so that an old price cannot be
 * paid later. One that reserves a use of a code is cancelled sooner.
 */
async function checkOrder(shop: Shop, id: string, restSeconds: number): Promise<void> {
  const order = await beginCheck(shop.db, id, restSeconds);
  if (!order) return;

  const isStale = (order.reservedUntil ?? addDays(order.createdAt, 1)) <= shop.now();
  if (order.transactionId) {
    // Whoever holds the customer's lock may be applying this very payment.
    let outcome = await askPaddle(shop, order.transactionId, 0);
    if (outcome === 'open' && isStale) outcome = await closeCheckout(shop, id, order.transactionId);
    if (outcome !== 'cancelled') return;
  }
  await markCancelled(shop.db, id);
}

/** Anyone can leave orders unpaid, so ending them has no more claim on Paddle than a visitor. */
const expiry = { name: 'expiry', yields: true };

export async function expireOrders(shop: Shop, closing: AbortSignal): Promise<void> {
  const [restSeconds, now] = [10, shop.now()];
  const stale = await selectRows(shop.db, 'orders', { status: 'pending' })
    .where((eb) => eb('createdAt', '<=', addDays(now, -1)).or('reservedUntil', '<=', now))
    .where((eb) => eb.not(isInvoiced))
    .where('checkedAt', '<', secondsFromNow(-restSeconds))
    .orderBy('checkedAt')
    .limit(5)
    .execute();
  for (const { id } of stale) {
    if (closing.aborted) return;
    try {
      await shop.paddleBudget.spendAs(
        () => expiry,
        () => checkOrder(shop, id, restSeconds),
      );
    } catch (error) {
      if (error instanceof OverBudget) return;
      if (error instanceof PaddleUnavailable) throw error;
      shop.log.warn({ order: id, error: describeError(error) }, 'An order could not be cancelled');
    }
  }
}
