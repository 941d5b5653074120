import type { Order } from '@aerodeck/shared-domain';
import { displayAddress } from '@aerodeck/shared-domain/readers';
import { readDownloads } from '../../domain/downloads/read-downloads';
import { describeInvoice, findInvoice } from '../../domain/invoices/read-invoices';
import {
  findOrderBy,
  paidStatuses,
  summariseOrder,
  type OrderRow,
} from '../../domain/orders/order';
import { readPayment } from '../../domain/payments/read-payment';
import type { Shop } from '../../domain/shop';
import { isSameSecret } from '../../platform/http/bearer';
import { notFound } from '../../platform/http/problem';
import { readReceipt } from '../../workflows/receipt';

export async function findOrder({ db }: Shop, id: string, token: string): Promise<OrderRow> {
  const order = await findOrderBy(db, 'id', id);
  if (!order || !isSameSecret(token, order.token)) throw notFound('order');
  return order;
}

export async function readOrder(shop: Shop, id: string, token: string): Promise<Order> {
  const order = await findOrder(shop, id, token);
  const licences = await shop.db
    .selectFrom('orderKeys')
    .innerJoin('licences', 'licences.id', 'orderKeys.licenceId')
    .select(['id', 'key', 'product', 'title', 'addOns'])
    .where('orderKeys.orderId', '=', id)
    .whereRef('licences.lookupKey', '=', 'orderKeys.lookupKey')
    .where('standing', '<>', 'revoked')
    .orderBy('seq')
    .execute();
  const payment = await readPayment(shop.db, order.transactionId ?? '');
  const invoice = await findInvoice(shop.db, order.transactionId);
  const downloads = await readDownloads(shop);
  return {
    ...summariseOrder(order),
    email: displayAddress(order.email),
    paid: paidStatuses.includes(order.status),
    disputed: payment?.disputed ?? false,
    invoice: invoice ? describeInvoice(invoice) : null,
    receipt: await readReceipt(shop, order),
    licences: licences.map(({ id, ...licence }) => ({
      ...licence,
      download: downloads.onPage({ id, ...licence }).download,
    })),
  };
}
