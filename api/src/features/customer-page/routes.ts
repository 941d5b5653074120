import { z } from 'zod';
import { listOrders } from '../../domain/orders/list-orders';
import { listSubscriptions } from '../../domain/subscriptions/list-subscriptions';
import { subscriptionSchema } from '../../domain/subscriptions/schemas';
import { idSchema, pageQuerySchema, plainTextSchema } from '../../platform/http/schemas';
import { route, type Routes } from '../feature';
import { listTheirLicences } from './list-their-licences';
import { listMail, readCustomer } from './read-customer';
import { customerSchema, mailPageSchema, theirLicencesSchema, theirOrdersSchema } from './schemas';

const params = z.object({ id: idSchema });

export const customerPageRoutes: Routes = (app, shop) => {
  route(app, 'GET /api/admin/customers/:id', {
    who: 'support',
    summary: 'A customer',
    params,
    answer: customerSchema,
    handler: ({ params: { id } }) => readCustomer(shop.db, id, shop.now()),
  });

  route(app, 'POST /api/admin/customers/:id/licences', {
    who: 'support',
    summary: 'Search the licences that a customer owns or holds, newest first',
    params,
    body: pageQuerySchema.extend({ search: plainTextSchema.max(200).optional() }),
    answer: theirLicencesSchema,
    handler: ({ params: { id }, body }) => listTheirLicences(shop, id, body),
  });

  route(app, 'GET /api/admin/customers/:id/orders', {
    who: 'support',
    summary: 'A customer’s orders, paid or not, with their invoices, newest first',
    params,
    querystring: pageQuerySchema,
    answer: theirOrdersSchema,
    handler: ({ params: { id }, query }) => listOrders(shop, { customerId: id }, query),
  });

  route(app, 'GET /api/admin/customers/:id/subscriptions', {
    who: 'support',
    summary: 'A customer’s subscriptions',
    params,
    answer: z.object({ subscriptions: z.array(subscriptionSchema) }),
    handler: async ({ params: { id } }) => ({ subscriptions: await listSubscriptions(shop, id) }),
  });

  route(app, 'GET /api/admin/customers/:id/mail', {
    who: 'support',
    summary: 'The subjects of the mail to a customer, newest first',
    params,
    querystring: pageQuerySchema,
    answer: mailPageSchema,
    handler: ({ params: { id }, query }) => listMail(shop.db, id, query),
  });
};
