import type { Line, OrderStatus, OrderSummary } from '@aerodeck/shared-domain';
import { sql } from 'kysely';
import { emailOf } from '../customers/customers';
import { selectRows, type Row } from '../schema/rows';
import type { OrderLine } from '../schema/order-tables';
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

/** For a query on `orders`: Paddle has issued an invoice for it. */
export const isInvoiced = sql<boolean>`exists (select from invoices where order_id = orders.id)`;

/** For the mail with an order's keys. */
export function describeRebuilding({ isRebuilt }: OrderRow): string[] {
  const text =
    'We had to restore our records, and have made this order again under a new number. ' +
    'These keys replace any earlier ones that we sent for it, which no longer work. ' +
    'You are not charged again. We are sorry for the trouble.';
  return isRebuilt ? [text] : [];
}

/** The lines as a cart has them. */
export function cartLinesOf({ lines }: { lines: OrderLine[] }): Line[] {
  return lines.map(({ product, quantity, addOns, targets }) => ({
    product,
    quantity,
    addOns: addOns.filter(({ included }) => !included).map(({ key }) => key),
    ...(targets.length > 0 && { licenceIds: targets.map((licence) => licence.id) }),
  }));
}

export function summariseOrder(order: Omit<OrderRow, 'email'>): OrderSummary {
  return {
    id: order.id,
    status: order.status,
    createdAt: order.createdAt.toISOString(),
    lines: order.lines.map(({ product, title, quantity, addOns, codeDiscount, total }) => ({
      product,
      title,
      quantity,
      addOns: addOns.filter(({ included }) => !included).map(({ key }) => key),
      codeDiscount,
      total,
    })),
    total: order.total,
    ...(order.code && { code: order.code, codeDiscount: order.codeDiscount }),
  };
}
