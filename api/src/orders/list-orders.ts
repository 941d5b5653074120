import type { Invoice, InvoiceLink, OrderPage } from '@aerodeck/shared-domain';
import { sql } from 'kysely';
import { anyOf } from '../database/sql';
import { notFound } from '../http/problem';
import type { Shop } from '../shop';
import { summariseOrder } from './read-order';

export async function listOrders(
  { db }: Shop,
  customer: string,
  { limit, after }: { limit: number; after?: string },
): Promise<OrderPage> {
  let query = db
    .selectFrom('orders')
    .selectAll()
    .where('email', '=', customer)
    .where('status', 'not in', ['pending', 'cancelled']);
  if (after) {
    query = query.where('seq', '<', db.selectFrom('orders').select('seq').where('id', '=', after));
  }
  const rows = await query
    .orderBy('seq', 'desc')
    .limit(limit + 1)
    .execute();
  const orders = rows.slice(0, limit);

  const payments = await db
    .selectFrom('payments')
    .selectAll()
    .select(
      sql<number>`(
        select coalesce(sum(total), 0)::bigint from adjustments
        where payment_id = payments.id and action = 'refund' and status = 'approved'
      )`.as('refunded'),
    )
    .where('orderId', '=', anyOf(orders.map(({ id }) => id)))
    .orderBy('paidAt', 'desc')
    .execute();
  return {
    orders: orders.map((order) => ({
      ...summariseOrder(order),
      invoices: payments
        .filter(({ orderId }) => orderId === order.id)
        .map((payment) => ({
          id: payment.id,
          number: payment.invoiceNumber,
          reason: payment.id === order.transactionId ? 'purchase' : laterReason(payment.origin),
          paidAt: payment.paidAt.toISOString(),
          total: payment.total,
          refunded: payment.refunded,
          downloadable: payment.total > 0,
        })),
    })),
    next: rows.length > limit ? (orders.at(-1)?.id ?? null) : null,
  };
}

function laterReason(origin: string): Invoice['reason'] {
  return origin === 'subscription_recurring' ? 'renewal' : 'change';
}

export async function invoiceLink(shop: Shop, customer: string, id: string): Promise<InvoiceLink> {
  const payment = await shop.db
    .selectFrom('payments')
    .leftJoin('orders', 'orders.id', 'payments.orderId')
    .leftJoin('subscriptions', 'subscriptions.id', 'payments.subscriptionId')
    .select('payments.id')
    .where('payments.id', '=', id)
    .where('payments.total', '>', 0)
    .where(({ fn, eb }) => eb(fn.coalesce('orders.email', 'ownerEmail'), '=', customer))
    .executeTakeFirst();
  if (!payment) throw notFound('invoice');
  return { url: await shop.paddle.invoiceUrl(id) };
}
