import { sql } from 'kysely';
import { recordHistory } from '../domain/history/record-history';
import { findOrderBy } from '../domain/orders/order';
import { markOrder } from '../domain/orders/store-orders';
import { givenAwayFrom } from '../domain/payments/given-away';
import { isDisputed, isRefundedInFull, refundedLines } from '../domain/payments/judge-adjustments';
import { matchRefunds } from '../domain/payments/match-refunds';
import { readPayment, type Payment } from '../domain/payments/read-payment';
import { markAdjusted } from '../domain/payments/store-adjustments';
import { clearProblem } from '../domain/payments/store-payments';
import { selectRows } from '../domain/schema/rows';
import type { Locked } from '../domain/schema/tables';
import type { Shop } from '../domain/shop';
import { endLinks } from '../domain/subscriptions/links';
import { requestSync } from '../domain/subscriptions/sync-queue';
import { anyOf } from '../platform/database/sql';
import { takeBackLines } from './take-back-lines';

/** Brings all that a payment granted into line with its refunds and chargebacks. Safe to repeat. */
export async function applyAdjustments(tx: Locked, shop: Shop, paymentId: string): Promise<void> {
  const adjustments = await selectRows(tx, 'adjustments', { paymentId }).execute();
  const payment = adjustments.length > 0 ? await readPayment(tx, paymentId) : undefined;
  if (!payment?.applied) return;

  const refunded = refundedLines(payment, adjustments);
  const disputed = isDisputed(adjustments);
  await markAdjusted(tx, paymentId, refunded, disputed);

  const lineIds = payment.lines.map(({ id }) => id);
  await takeBackLines(tx, { lineIds, voidIds: refunded }, shop.now());

  // A seat that lives on in a later period is not billed again either.
  const bought = sql`select licence_id from grants where kind = 'licence' and line_id = ${anyOf(refunded)}`;
  const { subscriptionId } = payment;
  await endLinks(
    tx,
    sql`subscription_id = ${subscriptionId} and licence_id in (${bought})`,
    shop.now(),
  );

  if (refunded.length > 0 && isRefundedInFull(payment, refunded)) await closeOrder(tx, payment);
  await matchRefunds(tx, payment);
  await noteChanges(tx, shop, payment, refunded, disputed);
}

async function closeOrder(tx: Locked, payment: Payment): Promise<void> {
  const order = await findOrderBy(tx, 'transactionId', payment.id);
  if (order) await markOrder(tx, order.id, 'refunded');
  await clearProblem(tx, payment.id);
  // A held order has no links to end, and its subscription must not renew either.
  if (payment.subscriptionId) await requestSync(tx, [payment.subscriptionId]);
}

async function noteChanges(
  tx: Locked,
  shop: Shop,
  before: Payment,
  refunded: string[],
  disputed: boolean,
): Promise<void> {
  const lines = before.lines.filter((line) => !line.refunded && refunded.includes(line.id));
  const changes: { kind: string; lineIds?: string[] }[] = [];
  if (lines.length > 0) changes.push({ kind: 'refunded', lineIds: lines.map(({ id }) => id) });
  if (disputed !== before.disputed) {
    changes.push({ kind: disputed ? 'charged-back' : 'chargeback-reversed' });
  }
  const [at, { id: paymentId, orderId, subscriptionId }] = [shop.now(), before];
  for (const { kind, lineIds } of changes) {
    const entry = { at, kind, actor: 'paddle' } as const;
    const givenAway = await givenAwayFrom(tx, paymentId, lineIds);
    await recordHistory(tx, [
      { ...entry, orderId, subscriptionId, detail: { paymentId, lineIds } },
      ...givenAway.map(({ id, ownerId }) => ({ ...entry, licenceId: id, customerId: ownerId })),
    ]);
  }
}
