import { recordHistory } from '../domain/history/record-history';
import { keysMail } from '../domain/licences/keys-mail';
import { queueMail } from '../domain/mail/queue-mail';
import { describeRebuilding, type OrderRow } from '../domain/orders/order';
import { markOrder } from '../domain/orders/store-orders';
import { isRefundedInFull, refundedLines } from '../domain/payments/judge-adjustments';
import type { Payment } from '../domain/payments/read-payment';
import { selectRows } from '../domain/schema/rows';
import type { Locked } from '../domain/schema/tables';
import type { Shop } from '../domain/shop';
import { grantOrder } from './grant-order';
import { describeCode, describeReceipt, readReceipt } from './receipt';

/** Gives the buyer what the order lists. Call it once, for an order that is not yet fulfilled. */
export async function fulfilOrder(
  tx: Locked,
  shop: Shop,
  order: OrderRow,
  payment: Payment,
): Promise<void> {
  const groups = await grantOrder(tx, shop, order, payment);
  const opening = [...describeRebuilding(order), ...(await closeSale(tx, shop, order, payment))];
  if (order.isRebuilt && (await isPaidBack(tx, payment))) return;
  await queueMail(tx, shop, [keysMail(shop, order.email, opening, groups)]);
}

async function isPaidBack(tx: Locked, payment: Payment): Promise<boolean> {
  const adjustments = await selectRows(tx, 'adjustments', { paymentId: payment.id }).execute();
  const refunded = refundedLines(payment, adjustments);
  return refunded.length > 0 && isRefundedInFull(payment, refunded);
}

/** The same for an order whose keys were released ahead of its invoice's payment. */
export async function confirmPayment(
  tx: Locked,
  shop: Shop,
  order: OrderRow,
  payment: Payment,
): Promise<void> {
  const paragraphs = [...(await closeSale(tx, shop, order, payment)), 'Your keys stay the same.'];
  await queueMail(tx, shop, [{ to: order.email, subject: 'Your invoice is paid', paragraphs }]);
}

/** Marks an order fulfilled, and gives the words of its receipt. */
async function closeSale(
  tx: Locked,
  shop: Shop,
  order: OrderRow,
  { paidAt: at }: Payment,
): Promise<string[]> {
  const { id: orderId, customerId } = order;
  await markOrder(tx, orderId, 'fulfilled');
  await recordHistory(tx, [{ at, kind: 'order-fulfilled', actor: 'shop', customerId, orderId }]);
  const receipt = await readReceipt({ ...shop, db: tx }, order);
  return [
    `Thank you for your order ${orderId}.`,
    ...describeCode(order),
    ...(receipt ? describeReceipt(receipt) : []),
  ];
}
