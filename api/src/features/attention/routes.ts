import { sql } from 'kysely';
import { z } from 'zod';
import {
  describeInvoice,
  isUnpaid,
  ofCustomer,
  readInvoices,
} from '../../domain/invoices/read-invoices';
import { issuedInvoiceSchema } from '../../domain/invoices/schemas';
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
    answer: z.object({ items: z.array(itemSchema), unpaidInvoices: z.array(issuedInvoiceSchema) }),
    handler: async ({ customer }) => {
      const unpaid = await readInvoices(shop.db, sql`${ofCustomer(customer.id)} and ${isUnpaid}`);
      const items = await findAttention(shop, customer.id);
      return { items, unpaidInvoices: unpaid.reverse().map(describeInvoice) };
    },
  });
};
