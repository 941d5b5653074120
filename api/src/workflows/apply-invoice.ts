import { recordHistory } from '../domain/history/record-history';
import { asPayment, findInvoice, type InvoiceRow } from '../domain/invoices/read-invoices';
import { storeInvoice } from '../domain/invoices/store-invoices';
import { queueMail } from '../domain/mail/queue-mail';
import { findOrderBy, type OrderRow } from '../domain/orders/order';
import { markCancelled } from '../domain/orders/store-orders';
import { noteUnclaimed } from '../domain/payments/unclaimed';
import type { Locked } from '../domain/schema/tables';
import type { Shop } from '../domain/shop';
import { endChange, findPendingChange } from '../domain/subscriptions/charged-changes';
import { claimSubscription } from '../domain/subscriptions/record-subscription';
import { requestSync } from '../domain/subscriptions/sync-queue';
import type { PaddleInvoice } from '../vendors/paddle/invoice';
import { applyPayment, applyWaitingPayments } from './apply-payment';
import { withPaymentLock } from './lock-payment';
import { takeBackLines } from './take-back-lines';

/** Takes in Paddle's word on an invoice, however it came. Safe to repeat, and in any order. */
export async function applyInvoice(tx: Locked, shop: Shop, told: PaddleInvoice): Promise<void> {
  const { status, purchaseOrder, billedAt, dueAt, revisedAt, updatedAt, ...payment } = told;
  const order = await findOrderBy(tx, 'transactionId', told.id);
  const before = await findInvoice(tx, told.id);
  await storeInvoice(tx, told, order?.id);
  const invoice = (await findInvoice(tx, told.id)) as InvoiceRow;
  await noteChanges(tx, before, invoice);
  if (!order && !before) await noteUnclaimed(tx, told);
  if (status === 'paid') await applyPayment(tx, shop, payment);
  else if (invoice.status === 'cancelled') await undo(tx, shop, invoice, order, before);
  else if (!before && invoice.origin === 'subscription_update' && invoice.subscriptionId) {
    await requestSync(tx, [invoice.subscriptionId]);
  }
}

/** The same for the answer to a call, so that the pages show it before its webhook comes. */
export async function takeInvoice(
  shop: Shop,
  told: PaddleInvoice | undefined,
  patienceMs?: number,
): Promise<void> {
  if (!told) return;
  const about = { paymentId: told.id, subscriptionId: told.subscriptionId };
  await withPaymentLock(shop.db, about, (tx) => applyInvoice(tx, shop, told), patienceMs);
  for (const job of ['subscriptions', 'notices', 'mail'] as const) shop.jobs.wake(job);
}

async function undo(
  tx: Locked,
  shop: Shop,
  invoice: InvoiceRow,
  order: OrderRow | undefined,
  before: InvoiceRow | undefined,
): Promise<void> {
  const [now, { subscriptionId }] = [shop.now(), invoice];
  const unpaid = await asPayment(tx, invoice, now);
  if (order) {
    await markCancelled(tx, order.id);
    await claimSubscription(tx, order, unpaid);
  }
  const lineIds = unpaid.lines.map(({ id }) => id);
  await takeBackLines(tx, { lineIds, voidIds: lineIds }, now);
  if (before?.status !== 'cancelled') await tellFinance(tx, shop, invoice);
  if (!subscriptionId) return;

  // Only the first time: after that, a pending change is another one.
  const wasAwaited = before?.status !== 'cancelled' && !invoice.releasedAt;
  const change = await findPendingChange(tx, subscriptionId);
  if (change && wasAwaited && invoice.origin === 'subscription_update') {
    await endChange(tx, change, 'refused');
  }
  await applyWaitingPayments(tx, shop, subscriptionId);
  // Paddle leaves the subscription running.
  await requestSync(tx, [subscriptionId]);
}

/** Paddle sent them the invoice, and they may be about to pay it. */
async function tellFinance(
  tx: Locked,
  shop: Shop,
  { to, invoiceNumber }: InvoiceRow,
): Promise<void> {
  if (!to?.financeEmail || !invoiceNumber) return;
  const paragraphs = [
    `Invoice ${invoiceNumber} to ${to.company} is cancelled. Please do not pay it.`,
  ];
  await queueMail(tx, shop, [
    { to: to.financeEmail, subject: 'An invoice is cancelled', paragraphs },
  ]);
}

function noteChanges(tx: Locked, before: InvoiceRow | undefined, now: InvoiceRow): Promise<void> {
  const changes: [kind: string, at: Date | null | false][] = [
    ['issued', !before && now.billedAt],
    ['corrected', !before?.revisedAt && now.revisedAt],
    [now.status, now.status !== 'open' && now.status !== before?.status && now.updatedAt],
  ];
  const { id: paymentId, customerId, subscriptionId, total: amount, currency } = now;
  const entry = { actor: 'paddle', customerId, orderId: now.firstOrderId, subscriptionId } as const;
  const detail = now.status === 'cancelled' ? { paymentId } : { paymentId, amount, currency };
  return recordHistory(
    tx,
    changes.flatMap(([kind, at]) => (at ? { ...entry, at, kind: `invoice-${kind}`, detail } : [])),
  );
}
