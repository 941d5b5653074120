import type { Invoice, OrderPage, OrderStatus, PastOrder } from '@aerodeck/shared-domain';
import { sql, type RawBuilder } from 'kysely';
import { anyOf } from '../../platform/database/sql';
import { describeInvoice, ofCustomer, readInvoices } from '../invoices/read-invoices';
import { paymentReason } from '../payments/read-payment';
import { selectRows, type Row } from '../schema/rows';
import type { Shop } from '../shop';
import { isInvoiced, summariseOrder } from './order';

/** Only the staff’s route passes the partner on. */
type ListedOrder = PastOrder & { partner: string | null };

/** An order that was invoiced is listed whatever its status. */
export async function listOrders(
  { db }: Shop,
  { customerId, status }: { customerId: string; status?: readonly OrderStatus[] },
  { limit, after }: { limit: number; after?: string },
): Promise<Omit<OrderPage, 'orders'> & { orders: ListedOrder[] }> {
  let query = selectRows(db, 'orders', { customerId });
  if (status) query = query.where((eb) => eb('status', 'in', status).or(isInvoiced));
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
    .select([refunds('approved').as('refunded'), refunds('pending_approval').as('refundPending')])
    .orderBy('paidAt', 'desc');
  const payments = await selectPayments
    .where('orderId', '=', anyOf(orders.map(({ id }) => id)))
    .execute();
  const adopted = db
    .selectFrom('subscriptions')
    .select('id')
    .where('ownerId', '=', customerId)
    .where('orderId', 'is', null);
  const others = after ? [] : await selectPayments.where('subscriptionId', 'in', adopted).execute();
  const issued = (await readInvoices(db, ofCustomer(customerId))).map(describeInvoice);
  return {
    orders: orders.map((order) => ({
      ...summariseOrder(order),
      partner: order.partner,
      disputed: payments.some(({ id, disputed }) => disputed && id === order.transactionId),
      invoices: payments.filter(({ orderId }) => orderId === order.id).map(toInvoice),
      issuedInvoices: issued.filter(({ orderId }) => orderId === order.id),
    })),
    otherInvoices: others.length > 0 ? others.map(toInvoice) : undefined,
    next: rows.length > limit ? (orders.at(-1)?.id ?? null) : null,
  };
}

function refunds(status: string): RawBuilder<number> {
  return sql`(
    select coalesce(sum(total), 0)::bigint from adjustments
    where payment_id = payments.id and action = 'refund' and status = ${status}
  )`;
}

function toInvoice(
  payment: Row<'payments'> & Pick<Invoice, 'refunded' | 'refundPending'>,
): Invoice {
  return {
    id: payment.id,
    number: payment.invoiceNumber,
    reason: paymentReason(payment.origin),
    paidAt: payment.paidAt.toISOString(),
    currency: payment.currency,
    total: payment.total,
    refunded: payment.refunded,
    refundPending: payment.refundPending,
    disputed: payment.disputed,
    downloadable: payment.total > 0,
  };
}
