import { z } from 'zod';
import { timeSchema } from '../../platform/http/schemas';

const day = z.string().meta({ format: 'date' });
const cents = z.int();

const takingsSchema = z.object({
  sales: cents.describe('Paid, after discounts'),
  refunded: cents,
  chargedBack: cents.describe('Less the chargebacks that were reversed'),
  net: cents.describe('Sales, less refunds and chargebacks'),
});
export type Takings = z.infer<typeof takingsSchema>;

const dueSchema = z.object({ subscriptions: z.int(), amount: cents });

export const salesSchema = takingsSchema
  .extend({
    from: day,
    to: day,
    today: day,
    payments: z.int(),
    refunds: z.int(),
    otherCurrencies: z.int().describe('How many payments are left out, as they were not in euros'),
    days: z.array(takingsSchema.extend({ day })).describe('Those on which money moved'),
    products: z.array(takingsSchema.extend({ product: z.string(), title: z.string() })),
    mrr: cents.describe('What renews at the end of the last day, a twelfth for annual'),
    mrrBefore: cents.describe('The same at the start of the first day'),
    mrrDays: z.array(z.object({ day, mrr: cents })).describe('The days on which it changed'),
    churn: z.object({
      subscriptions: z.int().describe('Those that renewed in the period, and not at its end'),
      outOf: z.int().describe('All that renewed at some time in the period'),
      mrr: cents.describe('What they last brought in a month'),
    }),
    renewalsDue: z
      .object({ days: z.int(), coming: dueSchema, overdue: dueSchema })
      .describe('From now, whatever the period'),
  })
  .describe('Amounts are euro cents, excluding VAT');
export type Sales = z.infer<typeof salesSchema>;

export const partnerReportSchema = z
  .object({
    from: day,
    to: day,
    first: day.describe('Where all time begins: the day of the first credited payment, or today'),
    today: day,
    partners: z.array(
      z.object({
        partner: z.string().describe('Its code'),
        name: z.string(),
        orders: z.int().describe('Paid in the period, and not taken back in full by its end'),
        ...takingsSchema.shape,
      }),
    ),
  })
  .describe('Amounts are euro cents, excluding VAT, of the orders’ own payments without renewals');
export type PartnerReport = z.infer<typeof partnerReportSchema>;

export const partnerOrdersSchema = z.object({
  orders: z.array(
    takingsSchema.extend({
      id: z.string(),
      paidAt: timeSchema.describe('Before the period, if only a refund or a chargeback is in it'),
      counts: z.boolean().describe('Whether it is one of the report’s `orders`'),
      code: z.string().nullable().describe('Its discount code'),
      customerId: z.string(),
      email: z.string().nullable().describe('Null for a customer who was erased'),
    }),
  ),
  next: z.string().nullable(),
});
export type PartnerOrders = z.infer<typeof partnerOrdersSchema>;
