import { countUses } from '../../domain/codes/count-uses';
import { isAwaitingCard, otherOrdersOf, type Claim } from '../../domain/codes/offer-code';
import { idAt } from '../../domain/customers/customers';
import { selectRows, type Row } from '../../domain/schema/rows';
import type { Shop } from '../../domain/shop';
import { ProblemError } from '../../platform/http/problem';
import { cancelOrder } from './cancel-order';

/** Each costs a call to Paddle while a buyer waits. */
const mostCancelled = 3;

/**
 * Cancels the unpaid card orders that would keep a new order from its code: an earlier try at the
 * same second payment and, where no use is free, the buyer's own reservations and lapsed ones.
 */
export async function freeUse(
  shop: Shop,
  { code: { code, useLimit }, use, firstOrderId }: Claim,
  { email, idempotencyKey }: { email: string; idempotencyKey?: string | null },
): Promise<void> {
  // An order with the same key is this very one, stored by a double click.
  const givesWay = (order: Row<'orders'>): boolean =>
    isAwaitingCard(order) && !(idempotencyKey && order.idempotencyKey === idempotencyKey);

  if (firstOrderId) {
    const earlier = await otherOrdersOf(shop.db, code, use, firstOrderId);
    for (const order of earlier.filter(givesWay)) await cancelOrder(shop, order);
    return;
  }
  if (useLimit === null) return;
  const candidates = await selectRows(shop.db, 'orders', { code, status: 'pending' })
    .where('codeUse', '<>', use)
    .where('invoiceTo', 'is', null)
    .where((eb) => eb('customerId', '=', idAt(email)).or('reservedUntil', '<=', shop.now()))
    .orderBy('seq')
    .limit(mostCancelled)
    .execute();
  for (const order of candidates.filter(givesWay)) {
    const { uses, reserved } = await countUses(shop.db, code, use);
    if (uses + reserved < useLimit) return;
    await cancelOrder(shop, order).catch((error: unknown) => {
      // It keeps its use, and another may give way.
      if (!(error instanceof ProblemError && error.code === 'being-paid')) throw error;
    });
  }
}
