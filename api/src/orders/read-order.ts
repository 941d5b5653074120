import { findProduct, type Order } from '@aerodeck/shared-domain';
import { describeError } from '../describe-error';
import { isSameSecret } from '../http/bearer';
import { notFound } from '../http/problem';
import { waitAtMost } from '../jobs/wait-at-most';
import type { Shop } from '../shop';
import { checkOrder } from './check-order';
import type { OrderRow } from './reason-to-hold';

export function summariseOrder(order: OrderRow): Omit<Order, 'email' | 'licences'> {
  return {
    id: order.id,
    status: order.status,
    createdAt: order.createdAt.toISOString(),
    lines: order.lines.map(({ product, title, quantity, addOns, total }) => ({
      product,
      title,
      quantity,
      addOns: addOns.filter(({ included }) => !included).map(({ key }) => key),
      total,
    })),
    total: order.total,
  };
}

/** `mayAskPaddle` says whether there is room for one more look for a lost payment. */
export async function readOrder(
  shop: Shop,
  id: string,
  token: string,
  mayAskPaddle: () => boolean,
): Promise<Order> {
  const query = shop.db.selectFrom('orders').selectAll().where('id', '=', id);
  let order = await query.executeTakeFirst();
  if (!order || !isSameSecret(token, order.token)) throw notFound('order');
  if (order.status === 'pending') {
    const check = checkOrder(shop, id, 1, mayAskPaddle).catch((error: unknown) =>
      shop.log.warn({ order: id, error: describeError(error) }, 'An order could not be checked'),
    );
    await waitAtMost(3000, check);
    order = await query.executeTakeFirstOrThrow();
  }

  const licences = await shop.db
    .selectFrom('orderKeys')
    .innerJoin('licences', 'licences.id', 'orderKeys.licenceId')
    .select(['key', 'product', 'title', 'addOns'])
    .where('orderKeys.orderId', '=', id)
    .whereRef('licences.lookupKey', '=', 'orderKeys.lookupKey')
    .where('standing', '<>', 'revoked')
    .orderBy('seq')
    .execute();
  return {
    ...summariseOrder(order),
    email: order.email,
    licences: licences.map((licence) => ({
      ...licence,
      download: findProduct(shop.catalogue, licence.product)?.download ?? null,
    })),
  };
}
