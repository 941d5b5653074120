import {
  billingIntervals,
  type LicenceQuote,
  type Order,
  type OrderPage,
} from '@aerodeck/shared-domain';
import { z } from 'zod';
import { timeSchema } from '../../platform/http/schemas';
import { downloadSchema, lineSchema, quoteSchema } from '../catalogue/quote-schemas';

export const handOffIdSchema = z.string().regex(/^[0-9a-f]{32}$/, 'Give 32 hexadecimal digits');

const summary = z.object({
  id: z.string(),
  status: z.enum(['pending', 'fulfilled', 'held', 'cancelled', 'refunded']),
  createdAt: timeSchema,
  lines: z.array(
    z.object({
      product: z.string(),
      title: z.string(),
      quantity: z.number(),
      addOns: z.array(z.string()),
      total: z.number(),
    }),
  ),
  total: z.number(),
});

export const orderSchema = summary.extend({
  email: z.string(),
  paid: z.boolean(),
  receipt: z
    .object({
      net: z.number(),
      vat: z.number(),
      credit: z.number(),
      total: z.number(),
      renewal: z
        .object({ date: timeSchema, amount: z.number(), interval: z.enum(billingIntervals) })
        .nullable(),
    })
    .nullable(),
  licences: z.array(
    z.object({
      key: z.string(),
      product: z.string(),
      title: z.string(),
      addOns: z.array(z.string()),
      download: downloadSchema.nullable(),
    }),
  ),
}) satisfies z.ZodType<Order>;

const invoice = z.object({
  id: z.string(),
  number: z.string().nullable(),
  reason: z.enum(['purchase', 'renewal', 'change']),
  paidAt: timeSchema,
  total: z.number(),
  refunded: z.number(),
  downloadable: z.boolean(),
});

export const orderPageSchema = z.object({
  orders: z.array(summary.extend({ invoices: z.array(invoice) })),
  otherInvoices: z.array(invoice).optional(),
  next: z.string().nullable(),
}) satisfies z.ZodType<OrderPage>;

export const licenceQuoteSchema = z.object({
  line: lineSchema.extend({ quantity: z.number(), licenceIds: z.array(z.string()) }),
  quote: quoteSchema,
  licences: z.array(z.object({ id: z.string(), monthsLapsed: z.number(), paidUntil: timeSchema })),
}) satisfies z.ZodType<LicenceQuote>;
