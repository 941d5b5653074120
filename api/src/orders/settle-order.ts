import type { Ledger } from '../database/ledger';
import { recordHistory } from '../history/record-history';
import { queueMail } from '../mail/queue-mail';
import type { Payment } from '../payments/read-payment';
import type { Shop } from '../shop';
import { claimSubscription } from '../subscriptions/record-subscription';
import { fulfilOrder } from './fulfil-order';
import { reasonToHold, type OrderRow } from './reason-to-hold';

/** Fulfils the order that a payment is for, or holds it for the operator and tells the buyer. */
export async function settleOrder(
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
