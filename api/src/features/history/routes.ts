import { z } from 'zod';
import { idSchema, plainTextSchema } from '../../platform/http/schemas';
import { route, type Routes } from '../feature';
import { readAccountHistory } from './account-history';
import { aboutCustomer, auditedWith, readHistory } from './read-history';
import { accountHistorySchema, historyPageSchema, historyQuerySchema } from './schemas';

export const historyRoutes: Routes = (app, shop) => {
  const { db } = shop;

  route(app, 'GET /api/account-history', {
    who: 'customer',
    summary: 'Who did what in the account, newest first',
    querystring: historyQuerySchema,
    answer: accountHistorySchema,
    handler: ({ customer, query }) => readAccountHistory(shop, customer.id, query),
  });

  route(app, 'GET /api/admin/customers/:id/timeline', {
    who: 'support',
    summary: 'Who did what to a customer’s things, and why, newest first',
    params: z.object({ id: idSchema }),
    querystring: historyQuerySchema,
    answer: historyPageSchema,
    handler: ({ params, query }) => readHistory(db, aboutCustomer(params.id), query),
  });

  route(app, 'POST /api/admin/audit', {
    who: 'owner',
    summary: 'Search all that staff, tokens and the operator did, newest first',
    body: historyQuerySchema.extend({ search: plainTextSchema.max(200).default('') }),
    answer: historyPageSchema,
    handler: ({ body }) => readHistory(db, auditedWith(body.search), body),
  });
};
