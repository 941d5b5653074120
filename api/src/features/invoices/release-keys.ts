import type { Acting } from '../../domain/history/acting';
import { recordHistory } from '../../domain/history/record-history';
import { asPayment, findInvoice, type InvoiceRow } from '../../domain/invoices/read-invoices';
import { markReleased } from '../../domain/invoices/store-invoices';
import { keysMail } from '../../domain/licences/keys-mail';
import { queueMail } from '../../domain/mail/queue-mail';
import { describeRebuilding, findOrderBy, type OrderRow } from '../../domain/orders/order';
import type { Locked } from '../../domain/schema/tables';
import type { Shop } from '../../domain/shop';
import { claimSubscription } from '../../domain/subscriptions/record-subscription';
import { conflict, notFound, outOfDate } from '../../platform/http/problem';
import { formatDay } from '../../platform/time';
import { applySeatPayment } from '../../workflows/add-seats';
import { takeInvoice } from '../../workflows/apply-invoice';
import { grantOrder } from '../../workflows/grant-order';
import { withPaymentLock } from '../../workflows/lock-payment';
import { reasonToHold } from '../../workflows/reason-to-hold';

/** Gives the customer what an unpaid invoice buys. Cancelling the invoice takes that back. */
export async function releaseKeys(shop: Shop, known: InvoiceRow, by: Acting): Promise<void> {
  const { id } = known;
  const atPaddle = await shop.paddle.invoices.read(id);
  await takeInvoice(shop, atPaddle);
  const about = { paymentId: id, subscriptionId: atPaddle?.subscriptionId ?? known.subscriptionId };
  await withPaymentLock(shop.db, about, async (tx) => {
    const invoice = await findInvoice(tx, id);
    if (!invoice) throw notFound('invoice');
    const { status, customerId, firstOrderId: orderId, subscriptionId } = invoice;
    if (status === 'paid' || status === 'cancelled') throw outOfDate(`The invoice is ${status}.`);
    if (invoice.releasedAt) return;
    if (invoice.periodEndsAt && invoice.periodEndsAt <= shop.now()) {
      throw conflict('cannot-release', 'The term of this invoice has ended.');
    }

    const order = await findOrderBy(tx, 'transactionId', id);
    if (order) await releaseOrder(tx, shop, order, invoice);
    else if (!(await releaseSeats(tx, shop, invoice))) {
      throw conflict('nothing-to-release', 'This invoice buys no new keys.');
    }
    const entry = { at: shop.now(), kind: 'invoice-keys-released', customerId, orderId };
    await recordHistory(tx, [{ ...entry, ...by, subscriptionId, detail: { paymentId: id } }]);
  });
  shop.jobs.wake('mail');
}

async function releaseOrder(
  tx: Locked,
  shop: Shop,
  order: OrderRow,
  invoice: InvoiceRow,
): Promise<void> {
  const payment = await asPayment(tx, invoice, shop.now());
  const obstacle = await reasonToHold(tx, order, payment);
  if (obstacle) throw conflict('cannot-release', `${obstacle} No key was released.`);
  await claimSubscription(tx, order, payment);
  const groups = await grantOrder(tx, shop, order, payment);
  await markReleased(tx, invoice.id, shop.now());
  const opening =
    `Here is your order ${order.id}, ahead of the payment. ` +
    `Its invoice is still to be paid, and the due date is ${formatDay(invoice.dueAt)}.`;
  await queueMail(tx, shop, [
    keysMail(shop, order.email, [...describeRebuilding(order), opening], groups),
  ]);
}

/** Adds the seats of an unpaid invoice. False if it is for anything else. */
async function releaseSeats(tx: Locked, shop: Shop, invoice: InvoiceRow): Promise<boolean> {
  if (invoice.origin !== 'subscription_update') return false;
  const problem = await applySeatPayment(tx, shop, await asPayment(tx, invoice, shop.now()));
  if (!problem) await markReleased(tx, invoice.id, shop.now());
  return !problem;
}
