import { recordHistory } from '../domain/history/record-history';
import { findInvoice } from '../domain/invoices/read-invoices';
import { queueMail } from '../domain/mail/queue-mail';
import { findOrderBy, type OrderRow } from '../domain/orders/order';
import { markOrder } from '../domain/orders/store-orders';
import { readPayment, type Payment } from '../domain/payments/read-payment';
import { markApplied, storePayment } from '../domain/payments/store-payments';
import { noteUnclaimed } from '../domain/payments/unclaimed';
import type { Locked } from '../domain/schema/tables';
import type { Shop } from '../domain/shop';
import { findPendingChange } from '../domain/subscriptions/charged-changes';
import { claimSubscription } from '../domain/subscriptions/record-subscription';
import { requestSync } from '../domain/subscriptions/sync-queue';
import type { PaddlePayment } from '../vendors/paddle/entities';
import { applySeatPayment } from './add-seats';
import { applyAdjustments } from './apply-adjustments';
import { applyAnnualSwitch } from './apply-annual-switch';
import { applyRenewal } from './apply-renewal';
import { confirmPayment, fulfilOrder } from './fulfil-order';
import { reasonToHold } from './reason-to-hold';

/**
 * Stores a completed transaction and grants what it paid for. Its id is the primary key, so this
 * happens once, whether a webhook, the events list or the buyer's own page brought the news.
 */
export async function applyPayment(tx: Locked, shop: Shop, paid: PaddlePayment): Promise<void> {
  if (paid.origin === 'subscription_payment_method_change') return;
  // By the stored id alone: a browser can replace `custom_data`, and renewals inherit it.
  const order = await findOrderBy(tx, 'transactionId', paid.id);
  const payment = await storePayment(tx, paid, order?.id);
  if (!payment) return;
  await (order ? applyToOrder(tx, shop, order, payment) : noteUnclaimed(tx, paid));
  if (paid.subscriptionId) await applyWaitingPayments(tx, shop, paid.subscriptionId);
}

/** Fulfils an order whose payment is stored, or holds it. A `doubt` holds it too. */
export async function applyToOrder(
  tx: Locked,
  shop: Shop,
  order: OrderRow,
  payment: Payment,
  doubt?: string,
): Promise<void> {
  await claimSubscription(tx, order, payment);
  const hasKeys = order.invoiceTo && (await findInvoice(tx, payment.id))?.releasedAt;
  const reason = hasKeys ? undefined : ((await reasonToHold(tx, order, payment)) ?? doubt);
  if (reason) await holdOrder(tx, shop, order, payment, reason);
  else await (hasKeys ? confirmPayment : fulfilOrder)(tx, shop, order, payment);
  // A refund or a chargeback may have been reported before its payment.
  await applyAdjustments(tx, shop, payment.id);
}

async function holdOrder(
  tx: Locked,
  shop: Shop,
  order: OrderRow,
  { paidAt: at, subscriptionId }: Payment,
  reason: string,
): Promise<void> {
  const { id: orderId, customerId, email } = order;
  await markOrder(tx, orderId, 'held', reason);
  if (subscriptionId) await requestSync(tx, [subscriptionId]);
  await recordHistory(tx, [{ at, kind: 'order-held', actor: 'shop', customerId, orderId, reason }]);
  const paragraphs = [
    `We have received your payment for order ${orderId}, and have put the order on hold.`,
    order.status === 'cancelled'
      ? 'You had replaced this order with another before you paid it.'
      : 'Either the payment differs from the order, or the licences that it is for have changed since.',
    'We will complete the order or refund you, and nothing renews until then. Please do not pay again.',
  ];
  await queueMail(tx, shop, [{ to: email, subject: 'We are checking your order', paragraphs }]);
}

/**
 * Applies the stored payments of a subscription that were waiting. A payment waits until the
 * subscription has an owner, and a renewal also until a change that it may pay for is made. Call it
 * whenever either may have come true, as after adopting a subscription.
 */
export async function applyWaitingPayments(tx: Locked, shop: Shop, id: string): Promise<void> {
  const waiting = await tx
    .selectFrom('payments')
    .innerJoin('subscriptions', 'subscriptions.id', 'payments.subscriptionId')
    .select(['payments.id', 'ownerId', 'subscriptions.orderId'])
    .where('subscriptions.id', '=', id)
    .where('ownerId', 'is not', null)
    .where('applied', '=', false)
    .where('origin', 'in', ['subscription_update', 'subscription_recurring'])
    .orderBy((eb) => eb('origin', '=', 'subscription_recurring'))
    .orderBy('paidAt')
    .execute();

  for (const { id: paymentId, ownerId: customerId, orderId } of waiting) {
    const payment = await readPayment(tx, paymentId);
    if (!payment) continue;
    const isRenewal = payment.origin === 'subscription_recurring';
    if (isRenewal && (await findPendingChange(tx, id))) return;
    const problem = isRenewal
      ? await applyRenewal(tx, payment)
      : await applyChange(tx, shop, payment);
    await markApplied(tx, paymentId, orderId, problem);
    if (isRenewal) {
      const entry = { at: payment.paidAt, customerId, orderId, subscriptionId: id };
      await recordHistory(tx, [
        { ...entry, kind: 'renewed', actor: 'paddle', reason: problem, detail: { paymentId } },
      ]);
    }
    await applyAdjustments(tx, shop, paymentId);
  }
}

async function applyChange(tx: Locked, shop: Shop, payment: Payment): Promise<string | undefined> {
  if (await applyAnnualSwitch(tx, shop, payment)) return undefined;
  return applySeatPayment(tx, shop, payment);
}
