import type { Acting } from '../../domain/history/acting';
import { recordHistory, type HistoryEntry } from '../../domain/history/record-history';
import { sumOf } from '../../domain/payments/judge-adjustments';
import type { Payment } from '../../domain/payments/read-payment';
import { beginRefund, forgetRefund } from '../../domain/payments/refund-requests';
import { selectRows } from '../../domain/schema/rows';
import type { Locked } from '../../domain/schema/tables';
import type { Shop } from '../../domain/shop';
import { conflict, outOfDate } from '../../platform/http/problem';
import type { PaddleAdjustment } from '../../vendors/paddle/entities';
import { PaddleRefusal, PaddleUnavailable, PaddleUnreached } from '../../vendors/paddle/errors';
import type { Refund } from '../../vendors/paddle/gateway';
import { withPaymentLock } from '../../workflows/lock-payment';
import { recordAdjustment } from '../../workflows/record-adjustment';
import { withRefundPlan, type Plan } from './plan-refund';
import type { Outcome, RefundRequest } from './schemas';

interface Begun extends Pick<Plan, 'payment' | 'adjustmentIds'> {
  refund: Refund;
  entry: HistoryEntry;
}

/** Asks Paddle once. The licences change when Paddle approves, as for a refund made anywhere else. */
export async function refundPayment(
  shop: Shop,
  paymentId: string,
  request: RefundRequest,
  by: Acting,
): Promise<Outcome> {
  const begun = await withRefundPlan(shop, paymentId, request, async (plan, tx) => {
    const { payment, adjustmentIds, preview, refund } = plan;
    if (!refund || preview.fingerprint !== request.fingerprint) {
      throw outOfDate(
        preview.obstacle ?? 'The payment has had a refund since, or its licences have changed.',
      );
    }
    const { orderId, subscriptionId, currency } = payment;
    const entry = {
      ...{ ...by, at: shop.now(), kind: 'refund-requested' },
      ...{ customerId: await payerOf(tx, payment), orderId, subscriptionId },
      detail: { paymentId, amount: sumOf(refund.items), currency },
    };
    await beginRefund(tx, paymentId, adjustmentIds.length);
    await recordHistory(tx, [entry]);
    return { payment, adjustmentIds, refund, entry };
  });

  const made = await askPaddle(shop, begun, request.reason);
  const { currency } = begun.payment;
  if (!made) return { status: 'unconfirmed', amount: sumOf(begun.refund.items), currency };
  await withPaymentLock(shop.db, { paymentId }, (tx) => recordAdjustment(tx, shop, made));
  shop.jobs.wake('subscriptions');
  const status = made.status === 'approved' || made.status === 'rejected' ? made.status : 'pending';
  return { status, amount: made.total, currency };
}

async function askPaddle(
  shop: Shop,
  { refund, adjustmentIds, entry }: Begun,
  reason: string,
): Promise<PaddleAdjustment | undefined> {
  const { paymentId } = refund;
  try {
    return await shop.paddle.refund(refund, reason);
  } catch (error) {
    if (error instanceof PaddleRefusal || error instanceof PaddleUnreached) {
      await withPaymentLock(shop.db, { paymentId }, async (tx) => {
        await forgetRefund(tx, paymentId);
        const failure = { at: shop.now(), kind: 'refund-failed', reason: error.message };
        await recordHistory(tx, [{ ...entry, ...failure, actor: 'paddle', actorName: null }]);
      });
      throw error instanceof PaddleRefusal ? conflict('refund-refused', error.message) : error;
    }
    if (!(error instanceof PaddleUnavailable)) throw error;
    // It may be only the reply that was lost.
    const known = await shop.paddle.adjustments(paymentId).catch(() => []);
    return known.find(({ id, action }) => action === 'refund' && !adjustmentIds.includes(id));
  }
}

async function payerOf(tx: Locked, { orderId, subscriptionId }: Payment): Promise<string | null> {
  if (orderId) {
    return (await selectRows(tx, 'orders', { id: orderId }).executeTakeFirstOrThrow()).customerId;
  }
  const adopted = selectRows(tx, 'subscriptions', { id: subscriptionId ?? '' });
  return (await adopted.executeTakeFirst())?.ownerId ?? null;
}
