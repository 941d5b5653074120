import { createHash, randomBytes, randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type { OrderRequest, PlacedOrder } from '@aerodeck/shared-domain';
import type { Db } from '../../domain/schema/tables';
import type { Shop } from '../../domain/shop';
import { secondsFromNow } from '../../platform/database/sql';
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
  idempotencyKey?: string,
): Promise<PlacedOrder> {
  const { db } = shop;
  const requestHash = createHash('sha256').update(JSON.stringify(request)).digest('base64url');
  const earlier = idempotencyKey && (await replay(db, idempotencyKey, requestHash));
  if (earlier) return earlier;

  const { quote, lines } = await draftOrder(shop, request);
  const { email } = request;
  const id = randomUUID();
  const token = randomBytes(32).toString('base64url');
  const inserted = await db
    .insertInto('orders')
    .values({
      id,
      token,
      email,
      status: 'pending',
      lines: JSON.stringify(lines),
      items: JSON.stringify(quote.paddleItems),
      total: quote.total,
      idempotencyKey,
      requestHash,
      handOffId: request.handOffId,
      createdAt: shop.now(),
    })
    .onConflict((clash) => clash.column('idempotencyKey').doNothing())
    .returning('id')
    .executeTakeFirst();
  if (!inserted) return placeOrder(shop, request, idempotencyKey);

  try {
    const checkout = { orderId: id, email, items: quote.paddleItems };
    const [discountId] = quote.discountIds;
    const transactionId = await shop.paddle.createCheckout({ ...checkout, discountId });
    const stored = await db
      .updateTable('orders')
      .set({ transactionId, checkedAt: secondsFromNow(-60) })
      .where('id', '=', id)
      .returning('id')
      .executeTakeFirst();
    if (!stored) throw new PaddleUnavailable('a retry has replaced the order');
    return { id, token, transactionId };
  } catch (error) {
    await db.deleteFrom('orders').where('id', '=', id).execute();
    throw error;
  }
}

/** The order that this key made, once the request that is making it has finished. */
async function replay(db: Db, key: string, requestHash: string): Promise<PlacedOrder | undefined> {
  for (;;) {
    const order = await db
      .selectFrom('orders')
      .select(['id', 'token', 'transactionId', 'requestHash'])
      .where('idempotencyKey', '=', key)
      .executeTakeFirst();
    if (!order) return undefined;
    if (order.requestHash !== requestHash) {
      throw conflict('idempotency-key-reused', 'This Idempotency-Key was used for another order.');
    }
    const { id, token, transactionId } = order;
    if (transactionId) return { id, token, transactionId };
    await db
      .deleteFrom('orders')
      .where('id', '=', id)
      .where('transactionId', 'is', null)
      .where('checkedAt', '<', secondsFromNow(-abandonedAfterSeconds))
      .execute();
    await sleep(100);
  }
}
