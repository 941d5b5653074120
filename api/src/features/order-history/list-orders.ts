import type { Invoice, InvoiceLink, OrderPage } from '@aerodeck/shared-domain';
import { sql } from 'kysely';
import type { Customer } from '../../domain/customers/customers';
import { paidStatuses, summariseOrder } from '../../domain/orders/order';
import { paymentReason } from '../../domain/payments/read-payment';
import { selectRows, type Row } from '../../domain/schema/rows';
import type { Shop } from '../../domain/shop';
import { anyOf } from '../../platform/database/sql';
import { notFound } from '../../platform/http/problem';

export async function listOrders(
  { db }: Shop,
  customer: Customer,
  { limit, after }: { limit: number; after?: string },
): Promise<OrderPage> {
  let query = selectRows(db, 'orders', { customerId: customer.id, status: paidStatuses });
  if (after) {
    query = query.where('seq', '<', db.selectFrom('orders').select('seq').where('id', '=', after));
  }
  const rows = await query
    .orderBy('seq', 'desc')
    .limit(limit + 1)
    .execute();
  const orders = rows.slice(0, limit);

  const selectPayments = db
    .selectFrom('payments')
    .selectAll()
    .select(
      sql<number>`(
        select coalesce(sum(total), 0)::bigint from adjustments
        where payment_id = payments.id and action = 'refund' and status = 'approved'
      )`.as('refunded'),
    )
    .orderBy('paidAt', 'desc');
  const payments = await selectPayments
    .where('orderId', '=', anyOf(orders.map(({ id }) => id)))
    .execute();
  const adopted = db
    .selectFrom('subscriptions')
    .select('id')
    .where('ownerId', '=', customer.id)
    .where('orderId', 'is', null);
  const others = after ? [] : await selectPayments.where('subscriptionId', 'in', adopted).execute();
  return {
    orders: orders.map((order) => ({
      ...summariseOrder(order),
      disputed: payments.some(({ id, disputed }) => disputed && id === order.transactionId),
      invoices: payments.filter(({ orderId }) => orderId === order.id).map(toInvoice),
    })),
    otherInvoices: others.length > 0 ? others.map(toInvoice) : undefined,
    next: rows.length > limit ? (orders.at(-1)?.id ?? null) : null,
  };
}

function toInvoice(payment: Row<'payments'> & { refunded: number }): Invoice {
  return {
    id: payment.id,
    number: payment.invoiceNumber,
    reason: paymentReason(payment.origin),
    paidAt: payment.paidAt.toISOString(),
    total: payment.total,
    refunded: payment.refunded,
    disputed: payment.disputed,
    downloadable: payment.total > 0,
  };
}

export async function invoiceLink(
  shop: Shop,
  customer: Customer,
  id: string,
): Promise<InvoiceLink> {
  const payment = await shop.db
    .selectFrom('payments')
    .leftJoin('orders', 'orders.id', 'payments.orderId')
    .leftJoin('subscriptions', 'subscriptions.id', 'payments.subscriptionId')
    .select('payments.id')
    .where('payments.id', '=', id)
    .where('payments.total', '>', 0)
    .where(({ fn, eb }) => eb(fn.coalesce('orders.customerId', 'ownerId'), '=', customer.id))
    .executeTakeFirst();
  if (!payment) throw notFound('invoice');
  return { url: await shop.paddle.invoiceUrl(id) };
}
