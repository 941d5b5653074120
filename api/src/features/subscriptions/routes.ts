import { z } from 'zod';
import { purchaseOrderSchema } from '../../domain/invoices/schemas';
import { selectRows } from '../../domain/schema/rows';
import { listSubscriptions, readSubscription } from '../../domain/subscriptions/list-subscriptions';
import { subscriptionSchema } from '../../domain/subscriptions/schemas';
import { notFound } from '../../platform/http/problem';
import { emailSchema, paddleIdSchema } from '../../platform/http/schemas';
import { route, type Routes } from '../feature';
import { httpLimits } from '../limits';
import { previewRenewal, resumeRenewal, stopRenewal } from './change-renewal';
import { changeSeats } from './change-seats';
import { previewSeats } from './preview-seats';
import { explainRefusal } from './refusals';
import {
  annualPreviewSchema,
  annualRequestSchema,
  chargedChangeSchema,
  renewalPreviewRequestSchema,
  renewalPreviewSchema,
  renewalRequestSchema,
  seatChangeRequestSchema,
  seatPreviewSchema,
  seatRequestSchema,
} from './schemas';
import { setInvoicing } from './set-invoicing';
import { previewAnnual, switchToAnnual } from './switch-to-annual';

const params = z.object({ id: paddleIdSchema });
const config = { rateLimit: { max: httpLimits.changesPerMinute, timeWindow: 60_000 } };

export const subscriptionRoutes: Routes = (app, shop) => {
  app.addHook<{ Params: { id?: string } }>('preHandler', async ({ customer, params: { id } }) => {
    if (!id) return;
    const owned = selectRows(shop.db, 'subscriptions', { id, ownerId: customer.id });
    if (!(await owned.executeTakeFirst())) throw notFound('subscription');
  });
  app.setErrorHandler((error) => Promise.reject(explainRefusal(error)));

  route(app, 'GET /api/subscriptions', {
    who: 'customer',
    summary: 'The customer’s subscriptions, running ones first',
    answer: z.object({ subscriptions: z.array(subscriptionSchema) }),
    handler: async ({ customer }) => ({
      subscriptions: await listSubscriptions(shop, customer.id),
    }),
  });

  route(app, 'POST /api/subscriptions/:id/renewal-preview', {
    who: 'customer',
    config,
    summary: 'What a stop or a resume would do',
    params,
    body: renewalPreviewRequestSchema,
    answer: renewalPreviewSchema,
    handler: ({ params: { id }, body }) => previewRenewal(shop, id, body),
  });

  for (const [name, change, summary] of [
    ['stop', stopRenewal, 'Stop it, or some licences in it, at the end of the period'],
    ['resume', resumeRenewal, 'Undo a stop'],
  ] as const) {
    route(app, `POST /api/subscriptions/:id/${name}`, {
      who: 'customer',
      config,
      summary,
      params,
      body: renewalRequestSchema,
      answer: subscriptionSchema,
      handler: async ({ customer, params: { id }, body }) => {
        await change(shop, id, body ?? {});
        return readSubscription(shop, customer.id, id);
      },
    });
  }

  route(app, 'POST /api/subscriptions/:id/card-update', {
    who: 'customer',
    config,
    summary: 'A transaction that takes a new card, and any overdue payment',
    params,
    answer: z.object({ transactionId: z.string() }),
    handler: async ({ params: { id } }) => ({
      transactionId: await shop.paddle.subscriptions.cardUpdateTransaction(id),
    }),
  });

  route(app, 'PUT /api/subscriptions/:id/invoicing', {
    who: 'customer',
    config,
    summary: 'Set the purchase order and the finance address of its next invoices. Empty removes',
    params,
    body: z.object({
      purchaseOrder: purchaseOrderSchema,
      financeEmail: z.literal('').or(emailSchema).optional(),
    }),
    answer: subscriptionSchema,
    handler: async ({ customer, params: { id }, body }) => {
      await setInvoicing(shop, id, body);
      return readSubscription(shop, customer.id, id);
    },
  });

  route(app, 'POST /api/subscriptions/:id/seat-preview', {
    who: 'customer',
    config,
    summary: 'What another number of seats would cost',
    params,
    body: seatRequestSchema,
    answer: seatPreviewSchema,
    handler: ({ params: { id }, body }) => previewSeats(shop, id, body),
  });

  route(app, 'PUT /api/subscriptions/:id/seats', {
    who: 'customer',
    config,
    summary: 'Set the number of seats, if the preview still holds',
    params,
    body: seatChangeRequestSchema,
    answer: chargedChangeSchema,
    handler: async ({ customer, params: { id }, body }) => ({
      status: await changeSeats(shop, id, body),
      subscription: await readSubscription(shop, customer.id, id),
    }),
  });

  route(app, 'POST /api/subscriptions/:id/annual-preview', {
    who: 'customer',
    config,
    summary: 'What a switch from monthly to annual would cost',
    params,
    answer: annualPreviewSchema,
    handler: ({ params: { id } }) => previewAnnual(shop, id),
  });

  route(app, 'POST /api/subscriptions/:id/annual', {
    who: 'customer',
    config,
    summary: 'Switch to annual now, if the preview still holds',
    params,
    body: annualRequestSchema,
    answer: chargedChangeSchema,
    handler: async ({ customer, params: { id }, body }) => ({
      status: await switchToAnnual(shop, id, body),
      subscription: await readSubscription(shop, customer.id, id),
    }),
  });
};
