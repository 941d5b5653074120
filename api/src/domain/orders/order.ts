import type { OrderStatus, OrderSummary } from '@aerodeck/shared-domain';
import type { Selectable } from 'kysely';
import type { Tables } from '../schema/tables';

export type OrderRow = Selectable<Tables['orders']>;

/** Money has changed hands for an order in one of these states, whatever became of it. */
export const paidStatuses: readonly OrderStatus[] = ['fulfilled', 'held', 'refunded'];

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
