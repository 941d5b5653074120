import { recordHistory } from '../domain/history/record-history';
import { readPayment } from '../domain/payments/read-payment';
import { storeAdjustment } from '../domain/payments/store-adjustments';
import type { Locked } from '../domain/schema/tables';
import type { Shop } from '../domain/shop';
import type { PaddleAdjustment } from '../vendors/paddle/entities';
import { applyAdjustments } from './apply-adjustments';

/** Takes in Paddle's word on a refund or a chargeback, however it came. Safe to repeat. */
export async function recordAdjustment(
  tx: Locked,
  shop: Shop,
  adjustment: PaddleAdjustment,
): Promise<void> {
  if (!(await storeAdjustment(tx, adjustment))) return;
  const { paymentId, action, status, whole, total: amount } = adjustment;
  await applyAdjustments(tx, shop, paymentId);

  // A whole refund is on the timeline already, as the payment's.
  const isNews = status === 'rejected' || (status === 'approved' && !whole);
  const payment = action === 'refund' && isNews && (await readPayment(tx, paymentId));
  if (!payment) return;
  const { orderId, subscriptionId, currency } = payment;
  const entry = {
    at: shop.now(),
    orderId,
    subscriptionId,
    detail: { paymentId, amount, currency },
  };
  await recordHistory(tx, [{ ...entry, kind: `refund-${status}`, actor: 'paddle' }]);
}
