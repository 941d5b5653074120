import { namePrices } from '../../domain/catalogue/name-prices';
import type { Adjustment } from '../../domain/payments/judge-adjustments';
import { readPayment, type Payment } from '../../domain/payments/read-payment';
import { isRefundUnanswered, unansweredMinutes } from '../../domain/payments/refund-requests';
import { selectRows } from '../../domain/schema/rows';
import type { Locked } from '../../domain/schema/tables';
import type { Shop } from '../../domain/shop';
import { fingerprintOf } from '../../platform/fingerprint';
import { notFound } from '../../platform/http/problem';
import type { Refund } from '../../vendors/paddle/gateway';
import { withPaymentLock } from '../../workflows/lock-payment';
import { recordAdjustment } from '../../workflows/record-adjustment';
import { chooseAmounts, openLines, type OpenLine } from './choose-amounts';
import { rehearseRefund } from './rehearse-refund';
import type { Choice, Preview } from './schemas';

export interface Plan {
  payment: Payment;
  adjustmentIds: string[];
  preview: Preview;
  /** Nothing where the preview has an obstacle. */
  refund: Refund | undefined;
}

/** Works out a refund from what Paddle says at this moment, and holds the payment's lock for `use`. */
export async function withRefundPlan<Result>(
  shop: Shop,
  paymentId: string,
  choice: Choice,
  use: (plan: Plan, tx: Locked) => Promise<Result> | Result,
): Promise<Result> {
  if (!(await readPayment(shop.db, paymentId))) throw notFound('payment');
  const [prices, nameOf] = [await shop.prices(), await namePrices(shop)];
  const atPaddle = await shop.paddle.adjustments(paymentId);

  return withPaymentLock(shop.db, { paymentId }, async (tx) => {
    for (const adjustment of atPaddle) await recordAdjustment(tx, shop, adjustment);
    const payment = await readPayment(tx, paymentId);
    if (!payment) throw notFound('payment');
    const adjustments = await selectRows(tx, 'adjustments', { paymentId }).orderBy('id').execute();
    const adjustmentIds = adjustments.map(({ id }) => id);
    const lines = openLines(payment, adjustments);
    const obstacle = await findObstacle(tx, payment, adjustments, lines);
    const refund = obstacle ? undefined : chooseAmounts(paymentId, lines, choice);
    const consequence = refund ? await rehearseRefund(tx, shop, prices, refund) : null;
    const preview = {
      invoiceNumber: payment.invoiceNumber,
      paidAt: payment.paidAt.toISOString(),
      currency: payment.currency,
      lines: lines.map((line) => ({ ...line, title: nameOf(line.priceId).title })),
      obstacle,
      consequence,
      // Each refund adds an adjustment, so a preview is good for one.
      fingerprint: fingerprintOf(adjustmentIds, refund, consequence),
    };
    return use({ payment, adjustmentIds, preview, refund }, tx);
  });
}

async function findObstacle(
  tx: Locked,
  { id, disputed }: Payment,
  adjustments: readonly Adjustment[],
  lines: readonly OpenLine[],
): Promise<string | null> {
  if (await isRefundUnanswered(tx, id, adjustments.length)) {
    return `A refund of this payment has been sent to Paddle, which has not confirmed it. If Paddle shows no sign of it within ${unansweredMinutes} minutes, you can ask again.`;
  }
  if (adjustments.some(({ status }) => status === 'pending_approval')) {
    return 'A refund of this payment is waiting for Paddle’s approval.';
  }
  if (disputed) return 'The buyer’s bank has already taken this payment back in a dispute.';
  if (lines.length === 0) return 'Nothing was charged for this payment.';
  return lines.some(({ left }) => left > 0) ? null : 'This payment has been refunded in full.';
}
