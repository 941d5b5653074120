import { createHash } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type { OrderRequest, PlacedOrder } from '@aerodeck/shared-domain';
import { findOrderBy } from '../../domain/orders/order';
import { attachTransaction, discardOrder, storeOrder } from '../../domain/orders/store-orders';
import type { Db } from '../../domain/schema/tables';
import type { Shop } from '../../domain/shop';
import { conflict } from '../../platform/http/problem';
import { PaddleUnavailable } from '../../vendors/paddle/errors';
import { draftOrder } from './draft-order';

/** An order that has no transaction after so long was left by a process that died. */
const abandonedAfterSeconds = 15;

/**
 * Stores the order, then asks Paddle for its transaction. Nobody learns of the transaction until
 * its id is stored, so every payment finds its order. The caller has checked that `email` is signed
 * in, where a line names licences.
 */
export async function placeOrder(
  shop: Shop,
  request: OrderRequest,
  idempotencyKey: string | undefined,
  admit: () => Promise<void>,
): Promise<PlacedOrder> {
  const { db } = shop;
  const requestHash = createHash('sha256').update(JSON.stringify(request)).digest('base64url');
  const earlier = idempotencyKey && (await replay(db, idempotencyKey, requestHash));
  if (earlier) return earlier;

  const { quote, lines } = await draftOrder(shop, request);
  const { email } = request;
  await admit();
  const order = await storeOrder(db, email, {
    lines: JSON.stringify(lines),
    items: JSON.stringify(quote.paddleItems),
    total: quote.total,
    idempotencyKey,
    requestHash,
    handOffId: request.handOffId,
    createdAt: shop.now(),
  });
  if (!order) return placeOrder(shop, request, idempotencyKey, admit);

  try {
    const checkout = { orderId: order.id, email, items: quote.paddleItems };
    const [discountId] = quote.discountIds;
    const transactionId = await shop.paddle.createCheckout({ ...checkout, discountId });
    if (await attachTransaction(db, order.id, transactionId)) return { ...order, transactionId };
    throw new PaddleUnavailable('a retry has replaced the order');
  } catch (error) {
    await discardOrder(db, order.id);
    throw error;
  }
}

/** The order that this key made, once the request that is making it has finished. */
async function replay(db: Db, key: string, requestHash: string): Promise<PlacedOrder | undefined> {
  for (;;) {
    const order = await findOrderBy(db, 'idempotencyKey', key);
    if (!order) return undefined;
    if (order.requestHash !== requestHash) {
      throw conflict('idempotency-key-reused', 'This Idempotency-Key was used for another order.');
    }
    const { id, token, transactionId } = order;
    if (transactionId) return { id, token, transactionId };
    await discardOrder(db, id, abandonedAfterSeconds);
    await sleep(100);
  }
}
