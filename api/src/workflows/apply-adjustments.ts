import { recordHistory } from '../domain/history/record-history';
import { deriveLicences } from '../domain/licences/derive-licences';
import {
  isDisputed,
  isRefund,
  isRefunded,
  type Adjustment,
} from '../domain/payments/judge-adjustments';
import { lingeringLines } from '../domain/payments/lingering-lines';
import { readPayment, type Payment } from '../domain/payments/read-payment';
import type { Ledger } from '../domain/schema/ledger';
import type { Shop } from '../domain/shop';
import { requestSync, unlinkLicences, unlinkRevoked } from '../domain/subscriptions/links';
import { anyOf } from '../platform/database/sql';
import type { PaddleAdjustment } from '../vendors/paddle/entities';

/** The statuses that each status may follow. An adjustment never moves backwards. */
const earlierStatuses: Record<string, string[]> = {
  approved: ['pending_approval'],
  rejected: ['pending_approval'],
  reversed: ['pending_approval', 'approved'],
};

export async function recordAdjustment(
  ledger: Ledger,
  shop: Shop,
  atPaddle: PaddleAdjustment,
): Promise<void> {
  const row = { ...atPaddle, items: JSON.stringify(atPaddle.items) };
  const changed = await ledger
    .insertInto('adjustments')
    .values(row)
    .onConflict((conflict) =>
      conflict
        .column('id')
        .doUpdateSet(row)
        .where('adjustments.status', '=', anyOf(earlierStatuses[atPaddle.status] ?? [])),
    )
    .returning('id')
    .executeTakeFirst();
  if (changed) await applyAdjustments(ledger, shop, atPaddle.paymentId);
}

/** Brings all that a payment granted into line with its refunds and chargebacks. Safe to repeat. */
export async function applyAdjustments(
  ledger: Ledger,
  shop: Shop,
  paymentId: string,
): Promise<void> {
  const adjustments = await ledger
    .selectFrom('adjustments')
    .selectAll()
    .where('paymentId', '=', paymentId)
    .execute();
  const payment = adjustments.length > 0 ? await readPayment(ledger, paymentId) : undefined;
  if (!payment?.applied) return;

  const refunded = payment.lines
    .filter((line) => isRefunded(line, adjustments))
    .map(({ id }) => id);
  const disputed = isDisputed(adjustments);
  await ledger
    .updateTable('paymentLines')
    .set({ refunded: true })
    .where('id', '=', anyOf(refunded))
    .execute();
  await ledger.updateTable('payments').set({ disputed }).where('id', '=', paymentId).execute();

  const grants = await ledger
    .selectFrom('grants')
    .select(['licenceId', 'lineId'])
    .where('lineId', '=', anyOf(payment.lines.map(({ id }) => id)))
    .execute();
  const licenceIds = [...new Set(grants.map(({ licenceId }) => licenceId))];
  await deriveLicences(ledger, licenceIds);
  await unlinkRevoked(ledger, licenceIds, shop.now());
  await endLinks(ledger, shop, refunded);

  const inFull = payment.lines.every(({ id, total }) => total <= 0 || refunded.includes(id));
  if (inFull && refunded.length > 0) await closeOrder(ledger, payment);
  const granting = new Set(grants.map(({ lineId }) => lineId));
  const lingering = await lingeringLines(ledger, refunded);
  const isUndone = (lineId: string): boolean =>
    !lingering.has(lineId) && (inFull || (refunded.includes(lineId) && granting.has(lineId)));
  const isMatched = ({ whole, items }: Adjustment): boolean =>
    !(whole && lingering.size > 0) && items.every(({ lineId }) => isUndone(lineId));
  await ledger
    .updateTable('adjustments')
    .set({ matched: true })
    .where(
      'id',
      '=',
      anyOf(
        adjustments
          .filter(isRefund)
          .filter(isMatched)
          .map(({ id }) => id),
      ),
    )
    .execute();
  await noteChanges(ledger, shop, payment, refunded, disputed);
}

async function endLinks(ledger: Ledger, shop: Shop, lineIds: string[]): Promise<void> {
  const links = await ledger
    .selectFrom('links')
    .select('licenceId')
    .where('lineId', '=', anyOf(lineIds))
    .where('state', '<>', 'ended')
    .execute();
  const ids = links.map(({ licenceId }) => licenceId);
  await unlinkLicences(ledger, ids, shop.now());
}

async function closeOrder(ledger: Ledger, payment: Payment): Promise<void> {
  await ledger
    .updateTable('orders')
    .set({ status: 'refunded' })
    .where('transactionId', '=', payment.id)
    .execute();
  await ledger
    .updateTable('payments')
    .set({ problem: null })
    .where('id', '=', payment.id)
    .execute();
  // A held order has no links to end, and its subscription must not renew either.
  if (payment.subscriptionId) await requestSync(ledger, [payment.subscriptionId]);
}

function noteChanges(
  ledger: Ledger,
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
  return recordHistory(
    ledger,
    changes.map(({ kind, lineIds }) => ({
      at: shop.now(),
      kind,
      actor: 'paddle',
      orderId: before.orderId,
      subscriptionId: before.subscriptionId,
      detail: { paymentId: before.id, lineIds },
    })),
  );
}
