import { z } from 'zod';
import { orderPageSchema } from '../../domain/orders/schemas';
import { paddleIdSchema, pageQuerySchema } from '../../platform/http/schemas';
import type { Routes } from '../feature';
import { invoiceLink, listOrders } from './list-orders';

export const orderRoutes: Routes = (app, shop) => {
  app.get(
    '/api/orders',
    {
      schema: {
        summary: 'The customer’s paid orders with their invoices, newest first',
        querystring: pageQuerySchema,
        response: { 200: orderPageSchema },
      },
    },
    ({ customer, query }) => listOrders(shop, customer, query),
  );

  app.get(
    '/api/invoices/:id',
    {
      schema: {
        summary: 'A link to an invoice, good for an hour',
        params: z.object({ id: paddleIdSchema }),
        response: { 200: z.object({ url: z.string() }) },
      },
    },
    ({ customer, params }) => invoiceLink(shop, customer, params.id),
  );
};
