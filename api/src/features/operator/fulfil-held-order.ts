import { extendedUntil } from '../../domain/licences/licence-state';
import type { OrderRow } from '../../domain/orders/order';
import { readPayment, type Payment } from '../../domain/payments/read-payment';
import { reopenRenewals } from '../../domain/payments/store-payments';
import { selectRows } from '../../domain/schema/rows';
import type { OrderLine } from '../../domain/schema/order-tables';
import type { Locked } from '../../domain/schema/tables';
import type { Shop } from '../../domain/shop';
import { requestSync } from '../../domain/subscriptions/sync-queue';
import { conflict } from '../../platform/http/problem';
import { applyAdjustments } from '../../workflows/apply-adjustments';
import { applyWaitingPayments } from '../../workflows/apply-payment';
import { fulfilOrder } from '../../workflows/fulfil-order';

/** Gives the buyer what was ordered, whatever was paid. */
export async function fulfilHeldOrder(tx: Locked, shop: Shop, order: OrderRow): Promise<void> {
  const payment = await readPayment(tx, order.transactionId ?? '');
  if (!payment) throw new Error(`Order ${order.id} is held without a payment.`);
  const pending = { paymentId: payment.id, status: 'pending_approval', whole: true };
  if (await selectRows(tx, 'adjustments', pending).executeTakeFirst()) {
    throw conflict('cannot-fulfil', 'A refund of this order is waiting for Paddle’s approval.');
  }
  const lines: OrderLine[] = [];
  for (const line of order.lines) {
    lines.push({ ...line, targets: await targetsToday(tx, order, line) });
  }
  await fulfilOrder(
    tx,
    shop,
    { ...order, lines },
    coveringAll(await withTimeLeft(tx, shop, payment), order),
  );
  await applyAdjustments(tx, shop, payment.id);

  const { subscriptionId } = payment;
  if (!subscriptionId) return;
  // Renewals that were paid during the hold found no licence to extend.
  await reopenRenewals(tx, subscriptionId);
  await applyWaitingPayments(tx, shop, subscriptionId);
  await requestSync(tx, [subscriptionId]);
}

/** Support that was paid for twice runs on from the present end, so that both payments count. */
async function targetsToday(
  tx: Locked,
  order: OrderRow,
  line: OrderLine,
): Promise<OrderLine['targets']> {
  const ids = line.targets.map(({ id }) => id);
  const licences = await selectRows(tx, 'licences', { id: ids }).execute();
  return licences.map(({ id, ownerId, standing, addOns, paidUntil }) => {
    const refuse = (change: string): Error =>
      conflict('cannot-fulfil', `Licence ${id} ${change}. Refund the order at Paddle instead.`);
    if (ownerId !== order.customerId) throw refuse('has another owner now');
    if (standing === 'revoked') throw refuse('is revoked');
    if (addOns.includes(line.product)) throw refuse('has this add-on already');
    return { id, paidUntil: paidUntil.toISOString() };
  });
}

/** A subscription that ran out during the hold gave the buyer nothing, so its period starts now. */
async function withTimeLeft(tx: Locked, shop: Shop, payment: Payment): Promise<Payment> {
  const ended = { id: payment.subscriptionId ?? '', status: 'cancelled' } as const;
  const subscription = await selectRows(tx, 'subscriptions', ended).executeTakeFirst();
  const now = shop.now();
  if (!subscription || !payment.periodEndsAt || payment.periodEndsAt > now) return payment;
  return { ...payment, periodEndsAt: extendedUntil(now, now, subscription.interval) };
}

/** Ties what was not paid for to the largest paid line, so a refund or chargeback still undoes it. */
function coveringAll(payment: Payment, order: OrderRow): Payment {
  const [largest] = [...payment.lines].sort((a, b) => b.total - a.total);
  const standIns = largest ? order.items.map(({ priceId }) => ({ ...largest, priceId })) : [];
  return { ...payment, lines: [...payment.lines, ...standIns] };
}
