import type { HandOffStatus } from '@aerodeck/shared-domain';
import { sql } from 'kysely';
import { cartLinesOf, isInvoiced, paidStatuses } from '../../domain/orders/order';
import { selectRows } from '../../domain/schema/rows';
import type { Shop } from '../../domain/shop';
import { lookForPayments } from './check-order';

/** A hand-off takes two payments at most. The rest is room for a link that was shared. */
const mostOrders = 10;

/** Tells the site that made a hand-off what was ordered, and nothing of who paid. */
export async function readHandOff(shop: Shop, id: string): Promise<HandOffStatus> {
  const query = selectRows(shop.db, 'orders', { handOffId: id });
  const newest = await query.orderBy('seq', 'desc').limit(1).execute();
  await lookForPayments(shop, newest);
  const orders = await query
    .where((eb) =>
      eb('status', 'in', paidStatuses).or(sql<boolean>`(status = 'pending' and ${isInvoiced})`),
    )
    .orderBy('seq')
    .limit(mostOrders)
    .execute();
  const invoiced = orders.filter(({ status }) => status === 'pending');
  return {
    paid: orders.filter((order) => !invoiced.includes(order)).flatMap(cartLinesOf),
    ...(invoiced.length > 0 && { invoiced: invoiced.flatMap(cartLinesOf) }),
    ...(orders.length > 0 && {
      orders: orders.map((order) => ({
        id: order.id,
        lines: cartLinesOf(order),
        total: order.total,
        ...(invoiced.includes(order) && { invoiced: true }),
      })),
    }),
  };
}
