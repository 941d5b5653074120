import { z } from 'zod';
import { listOrders } from '../../domain/orders/list-orders';
import { paidStatuses } from '../../domain/orders/order';
import { orderPageSchema } from '../../domain/orders/schemas';
import { paddleIdSchema, pageQuerySchema } from '../../platform/http/schemas';
import { route, type Routes } from '../feature';
import { invoiceLink } from './invoice-link';

export const orderRoutes: Routes = (app, shop) => {
  route(app, 'GET /api/orders', {
    who: 'customer',
    summary: 'The customer’s paid and invoiced orders with their invoices, newest first',
    querystring: pageQuerySchema,
    answer: orderPageSchema,
    handler: ({ customer, query }) =>
      listOrders(shop, { customerId: customer.id, status: paidStatuses }, query),
  });

  route(app, 'GET /api/invoices/:id', {
    who: 'customer',
    summary: 'A link to an invoice, good for an hour',
    params: z.object({ id: paddleIdSchema }),
    answer: z.object({ url: z.string() }),
    handler: ({ customer, params }) => invoiceLink(shop, customer, params.id),
  });
};
