import { selectRows } from '../schema/rows';
import type { Locked } from '../schema/tables';
import { isRefund, isRefundedInFull, type Adjustment } from './judge-adjustments';
import { lingeringLines } from './lingering-lines';
import { readPayment, type Payment } from './read-payment';
import { markMatched } from './store-adjustments';

/**
 * Takes the refunds that are wholly undone off the operator's list. Those of the subscription's other
 * payments are judged again, as this one may have been all that was built on them.
 */
export async function matchRefunds(tx: Locked, { id, subscriptionId }: Payment): Promise<void> {
  const listed = await tx
    .selectFrom('adjustments')
    .innerJoin('payments', 'payments.id', 'adjustments.paymentId')
    .select('paymentId')
    .distinct()
    .where((eb) => eb('payments.id', '=', id).or('subscriptionId', '=', subscriptionId))
    .where('applied', '=', true)
    .where('matched', '=', false)
    .where('action', '=', 'refund')
    .execute();
  for (const { paymentId } of listed) {
    const payment = await readPayment(tx, paymentId);
    if (payment) await matchRefundsOf(tx, payment);
  }
}

async function matchRefundsOf(tx: Locked, payment: Payment): Promise<void> {
  const adjustments = await selectRows(tx, 'adjustments', { paymentId: payment.id }).execute();
  const refunded = payment.lines.filter((line) => line.refunded).map(({ id }) => id);
  const inFull = isRefundedInFull(payment, refunded);
  const grants = await selectRows(tx, 'grants', { lineId: refunded }).execute();
  const granting = new Set(grants.map(({ lineId }) => lineId));
  const lingering = await lingeringLines(tx, refunded);
  const isUndone = (lineId: string): boolean =>
    !lingering.has(lineId) && (inFull || granting.has(lineId));
  const isMatched = ({ whole, items }: Adjustment): boolean =>
    !(whole && lingering.size > 0) &&
    // Tax alone is paid back when a VAT number is added to an invoice.
    items.every(({ lineId, net }) => net === 0 || isUndone(lineId));
  await markMatched(tx, adjustments.filter(isRefund).filter(isMatched));
}
