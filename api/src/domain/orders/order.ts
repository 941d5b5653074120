import type { OrderStatus, OrderSummary } from '@aerodeck/shared-domain';
import { emailOf } from '../customers/customers';
import { selectRows, type Row } from '../schema/rows';
import type { Db } from '../schema/tables';

export type OrderRow = Row<'orders'> & { email: string };

export function findOrderBy(
  db: Db,
  column: 'id' | 'transactionId' | 'idempotencyKey',
  value: string,
): Promise<OrderRow | undefined> {
  const email = emailOf('customerId').as('email');
  return selectRows(db, 'orders', { [column]: value })
    .select(email)
    .executeTakeFirst();
}

/** Money has changed hands for an order in one of these states, whatever became of it. */
export const paidStatuses: readonly OrderStatus[] = ['fulfilled', 'held', 'refunded'];

export function summariseOrder(order: Omit<OrderRow, 'email'>): OrderSummary {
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
