import { billingIntervals } from '@aerodeck/shared-domain';
import { z } from 'zod';
import { timeSchema } from '../../platform/http/schemas';
import {
  codeTakenFields,
  downloadSchema,
  lineSchema,
  quoteSchema,
} from '../catalogue/quote-schemas';
import { issuedInvoiceSchema } from '../invoices/schemas';

export const handOffIdSchema = z.string().regex(/^[0-9a-f]{32}$/, 'Give 32 hexadecimal digits');

const summary = z.object({
  id: z.string(),
  status: z
    .enum(['pending', 'fulfilled', 'held', 'cancelled', 'refunded'])
    .describe('held: paid, but waiting for the operator'),
  createdAt: timeSchema,
  lines: z.array(
    z.object({
      product: z.string(),
      title: z.string(),
      quantity: z.number(),
      addOns: z.array(z.string()),
      codeDiscount: codeTakenFields.codeDiscount,
      total: z.number(),
    }),
  ),
  total: z.number().describe('Euro cents, excluding VAT'),
  ...codeTakenFields,
});

const disputed = z.boolean().describe('The payment for the order itself has been charged back');

export const orderSchema = summary.extend({
  email: z.string(),
  paid: z.boolean().describe('Stays true through a hold or a refund'),
  disputed,
  invoice: issuedInvoiceSchema
    .nullable()
    .describe('For an order on terms, pending until it is paid'),
  receipt: z
    .object({
      net: z.number(),
      vat: z.number(),
      credit: z.number(),
      total: z.number().describe('Euro cents: net + vat − credit'),
      renewal: z
        .object({ date: timeSchema, amount: z.number(), interval: z.enum(billingIntervals) })
        .nullable(),
    })
    .nullable()
    .describe('Null until it is paid, and for a payment in another currency'),
  licences: z
    .array(
      z.object({
        key: z.string(),
        product: z.string(),
        title: z.string(),
        addOns: z.array(z.string()),
        download: downloadSchema.nullable(),
      }),
    )
    .describe('Only the keys that are unchanged since the purchase'),
});

const invoice = z.object({
  id: z.string(),
  number: z.string().nullable(),
  reason: z.enum(['purchase', 'renewal', 'change']),
  paidAt: timeSchema,
  currency: z.string().describe('EUR, unless the order was held for it'),
  total: z.number().describe('Cents charged, including VAT'),
  refunded: z.number().describe('Cents paid back, including VAT'),
  refundPending: z.number().describe('Cents of refunds that Paddle has yet to approve'),
  disputed: z.boolean().describe('A chargeback, or the warning of one, stands'),
  downloadable: z.boolean().describe('A payment of nothing has no document'),
});

export const orderPageSchema = z.object({
  orders: z.array(
    summary.extend({
      disputed,
      invoices: z.array(invoice).describe('Those that are paid'),
      issuedInvoices: z.array(issuedInvoiceSchema).describe('Those on terms, paid or not'),
    }),
  ),
  otherInvoices: z.array(invoice).optional().describe('Of imported subscriptions, on page 1'),
  next: z.string().nullable(),
});

export const licenceQuoteSchema = z.object({
  line: lineSchema.extend({ quantity: z.number(), licenceIds: z.array(z.string()) }),
  quote: quoteSchema,
  firstRenewalAt: timeSchema.nullable().describe('If paid today. It can be before the new end'),
  licences: z.array(z.object({ id: z.string(), monthsLapsed: z.number(), paidUntil: timeSchema })),
});
