import { z } from 'zod';
import { timeSchema } from '../../platform/http/schemas';
import { route, type Routes } from '../feature';
import { findAttention } from './find-attention';

const title = z.string();
const licences = { product: z.string(), title, count: z.number() };

const itemSchema = z.discriminatedUnion('kind', [
  z.object({
    kind: z.literal('payment-failed'),
    subscriptionId: z.string(),
    title,
    keyEndings: z.array(z.string()).describe('The last five characters of some of its keys'),
    count: z.number().describe('How many licences it has'),
    graceEndsAt: timeSchema.nullable().describe('When its trainer seats, if any, stop'),
    graceEnded: z.boolean().describe('Whether that time has passed'),
  }),
  z.object({ kind: z.literal('order-held'), orderId: z.string(), title }),
  z.object({ kind: z.literal('licences-suspended'), ...licences }),
  z.object({
    kind: z.enum(['support-lapsed', 'support-ending']),
    ...licences,
    paidUntil: timeSchema,
  }),
]);

export const attentionRoutes: Routes = (app, shop) => {
  route(app, 'GET /api/attention', {
    who: 'customer',
    summary: 'What needs the customer’s attention, the most urgent first',
    answer: z.object({ items: z.array(itemSchema) }),
    handler: async ({ customer }) => ({ items: await findAttention(shop, customer.id) }),
  });
};
