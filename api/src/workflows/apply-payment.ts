import { recordHistory } from '../domain/history/record-history';
import { queueMail } from '../domain/mail/queue-mail';
import type { OrderRow } from '../domain/orders/order';
import { readPayment, type Payment } from '../domain/payments/read-payment';
import { insertAll } from '../domain/schema/insert-all';
import type { Ledger } from '../domain/schema/ledger';
import type { Shop } from '../domain/shop';
import { claimSubscription } from '../domain/subscriptions/record-subscription';
import { hasPendingSeats } from '../domain/subscriptions/seat-changes';
import type { PaddlePayment } from '../vendors/paddle/entities';
import { applySeatPayment } from './add-seats';
import { applyAdjustments } from './apply-adjustments';
import { applyRenewal } from './apply-renewal';
import { fulfilOrder } from './fulfil-order';
import { reasonToHold } from './reason-to-hold';

/**
 * Stores a completed transaction and grants what it paid for. Its id is the primary key, so this
 * happens once, whether a webhook, the events list or the buyer's own page brought the news.
 */
export async function applyPayment(
  ledger: Ledger,
  shop: Shop,
  atPaddle: PaddlePayment,
): Promise<void> {
  const { lines, ...row } = atPaddle;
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
    await fulfilOrHold(ledger, shop, order, payment);
    await applyAdjustments(ledger, shop, payment.id);
  }
  if (row.subscriptionId) await applyWaitingPayments(ledger, shop, row.subscriptionId);
}

/** Fulfils the order that a payment is for, or holds it for the operator and tells the buyer. */
async function fulfilOrHold(
  ledger: Ledger,
  shop: Shop,
  order: OrderRow,
  payment: Payment,
): Promise<void> {
  await claimSubscription(ledger, order, payment);
  const reason = await reasonToHold(ledger, order, payment);
  if (!reason) return fulfilOrder(ledger, shop, order, payment);

  const { id: orderId, email } = order;
  await ledger
    .updateTable('orders')
    .set({ status: 'held', holdReason: reason })
    .where('id', '=', orderId)
    .execute();
  await recordHistory(ledger, [
    { at: payment.paidAt, kind: 'order-held', actor: 'shop', email, orderId, reason },
  ]);
  const paragraphs = [
    `We have received your payment for order ${orderId}, and have put the order on hold.`,
    order.status === 'cancelled'
      ? 'You had replaced this order with another before you paid it.'
      : 'Either the payment differs from the order, or the licences that it is for have changed since.',
    'We will complete the order or refund you. Please do not pay again.',
  ];
  await queueMail(ledger, shop, [{ to: email, subject: 'We are checking your order', paragraphs }]);
}

/**
 * Applies the stored payments of a subscription that were waiting. A payment waits until the
 * subscription has an owner, and a renewal also until the seats that it may pay for exist. Call it
 * whenever either may have come true, as after adopting a subscription.
 */
export async function applyWaitingPayments(ledger: Ledger, shop: Shop, id: string): Promise<void> {
  const waiting = await ledger
    .selectFrom('payments')
    .innerJoin('subscriptions', 'subscriptions.id', 'payments.subscriptionId')
    .select(['payments.id', 'ownerEmail', 'subscriptions.orderId'])
    .where('subscriptions.id', '=', id)
    .where('ownerEmail', 'is not', null)
    .where('applied', '=', false)
    .where('origin', 'in', ['subscription_update', 'subscription_recurring'])
    .orderBy((eb) => eb('origin', '=', 'subscription_recurring'))
    .orderBy('paidAt')
    .execute();

  for (const { id: paymentId, ownerEmail: email, orderId } of waiting) {
    const payment = await readPayment(ledger, paymentId);
    if (!payment) continue;
    const isRenewal = payment.origin === 'subscription_recurring';
    if (isRenewal && (await hasPendingSeats(ledger, id))) return;
    const problem = isRenewal
      ? await applyRenewal(ledger, payment)
      : await applySeatPayment(ledger, shop, payment);
    await ledger
      .updateTable('payments')
      .set({ applied: true, orderId, problem: problem ?? null })
      .where('id', '=', paymentId)
      .execute();
    if (isRenewal) {
      const entry = { at: payment.paidAt, email, orderId, subscriptionId: id };
      await recordHistory(ledger, [
        { ...entry, kind: 'renewed', actor: 'paddle', reason: problem, detail: { paymentId } },
      ]);
    }
    await applyAdjustments(ledger, shop, paymentId);
  }
}
