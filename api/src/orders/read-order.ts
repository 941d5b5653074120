import { findProduct, type Order, type OrderSummary } from '@aerodeck/shared-domain';
import { displayAddress } from '@aerodeck/shared-domain/readers';
import { isSameSecret } from '../http/bearer';
import { notFound } from '../http/problem';
import type { Shop } from '../shop';
import { paidStatuses } from './check-order';
import type { OrderRow } from './reason-to-hold';
import { readReceipt } from './receipt';

export function summariseOrder(order: OrderRow): OrderSummary {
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

export async function findOrder({ db }: Shop, id: string, token: string): Promise<OrderRow> {
  const order = await db.selectFrom('orders').selectAll().where('id', '=', id).executeTakeFirst();
  if (!order || !isSameSecret(token, order.token)) throw notFound('order');
  return order;
}

export async function readOrder(shop: Shop, id: string, token: string): Promise<Order> {
  const order = await findOrder(shop, id, token);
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
    email: displayAddress(order.email),
    paid: paidStatuses.includes(order.status),
    receipt: await readReceipt(shop, order),
    licences: licences.map((licence) => ({
      ...licence,
      download: findProduct(shop.catalogue, licence.product)?.download ?? null,
    })),
  };
}
