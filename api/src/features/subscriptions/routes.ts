import { z } from 'zod';
import { listSubscriptions, readSubscription } from '../../domain/subscriptions/list-subscriptions';
import { paddleIdSchema } from '../../platform/http/schemas';
import type { Routes } from '../feature';
import { httpLimits } from '../limits';
import { resumeRenewal, startCardUpdate, stopRenewal } from './change-renewal';
import { changeSeats } from './change-seats';
import { previewSeats } from './plan-seats';
import {
  renewalRequestSchema,
  seatPreviewSchema,
  seatRequestSchema,
  subscriptionSchema,
} from './schemas';

const params = z.object({ id: paddleIdSchema });
const config = { rateLimit: { max: httpLimits.changesPerMinute, timeWindow: 60_000 } };

export const subscriptionRoutes: Routes = (app, shop) => {
  app.get(
    '/api/subscriptions',
    {
      schema: {
        summary: 'The customer’s subscriptions, running ones first',
        response: { 200: z.object({ subscriptions: z.array(subscriptionSchema) }) },
      },
    },
    async ({ customer }) => ({ subscriptions: await listSubscriptions(shop, customer.id) }),
  );

  for (const [name, change, summary] of [
    [
      'stop',
      stopRenewal,
      'Stop the subscription, or some licences in it, at the end of the period',
    ],
    ['resume', resumeRenewal, 'Undo a stop'],
  ] as const) {
    app.post(
      `/api/subscriptions/:id/${name}`,
      {
        config,
        schema: {
          summary,
          params,
          body: renewalRequestSchema,
          response: { 200: subscriptionSchema },
        },
      },
      async ({ customer, params: { id }, body }) => {
        await change(shop, customer.id, id, body ?? {});
        return readSubscription(shop, customer.id, id);
      },
    );
  }

  app.post(
    '/api/subscriptions/:id/card-update',
    {
      config,
      schema: {
        summary: 'A transaction whose checkout takes a new card',
        params,
        response: { 200: z.object({ transactionId: z.string() }) },
      },
    },
    ({ customer, params: { id } }) => startCardUpdate(shop, customer.id, id),
  );

  app.post(
    '/api/subscriptions/:id/seat-preview',
    {
      config,
      schema: {
        summary: 'What another number of seats would cost',
        params,
        body: seatRequestSchema,
        response: { 200: seatPreviewSchema },
      },
    },
    ({ customer, params: { id }, body }) => previewSeats(shop, customer.id, id, body),
  );

  app.put(
    '/api/subscriptions/:id/seats',
    {
      config,
      schema: {
        summary: 'Set the number of seats, charging at most what the preview showed',
        params,
        body: seatRequestSchema.extend({ dueNow: z.int().min(0) }),
        response: {
          200: z.object({ status: z.enum(['done', 'pending']), subscription: subscriptionSchema }),
        },
      },
    },
    async ({ customer, params: { id }, body }) => ({
      status: await changeSeats(shop, customer.id, id, body),
      subscription: await readSubscription(shop, customer.id, id),
    }),
  );
};
