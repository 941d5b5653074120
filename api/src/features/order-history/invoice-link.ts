import type { InvoiceLink } from '@aerodeck/shared-domain';
import type { Customer } from '../../domain/customers/customers';
import { linkToInvoice } from '../../domain/invoices/link-to-invoice';
import { findInvoice } from '../../domain/invoices/read-invoices';
import type { Shop } from '../../domain/shop';
import { notFound } from '../../platform/http/problem';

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
  const issued = payment ? undefined : await findInvoice(shop.db, id);
  const isOwed = issued?.customerId === customer.id && issued.status !== 'cancelled';
  if (!payment && !isOwed) throw notFound('invoice');
  return { url: await (issued ? linkToInvoice(shop, issued) : shop.paddle.invoiceUrl(id)) };
}
