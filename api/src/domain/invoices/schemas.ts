import { z } from 'zod';
import { emailSchema, plainTextSchema, timeSchema } from '../../platform/http/schemas';

const needed = (what: string): z.ZodString => plainTextSchema.min(1, `Give the ${what}`).max(200);

export const companySchema = needed('organisation’s name');
export const taxNumberSchema = plainTextSchema.max(30).optional();
export const purchaseOrderSchema = plainTextSchema.max(100);

export const addressSchema = z.object({
  line1: needed('street'),
  city: needed('town or city'),
  region: needed('region'),
  postalCode: needed('postal code'),
  country: z
    .string()
    .trim()
    .toUpperCase()
    .regex(/^[A-Z]{2}$/, 'Give a country’s two letters, such as DE'),
});

export const invoiceToSchema = z.object({
  company: companySchema,
  address: addressSchema,
  taxNumber: taxNumberSchema,
  purchaseOrder: purchaseOrderSchema.optional(),
  financeEmail: emailSchema.optional().describe('Gets a copy of each invoice'),
});

export const issuedInvoiceSchema = z.object({
  id: z.string(),
  number: z.string().nullable().describe('Null for the first seconds'),
  reason: z.enum(['purchase', 'renewal', 'change']),
  status: z.enum(['open', 'overdue', 'paid', 'cancelled']),
  orderId: z.string().nullable(),
  subscriptionId: z.string().nullable(),
  issuedAt: timeSchema,
  dueAt: timeSchema,
  currency: z.string(),
  net: z.number(),
  total: z.number().describe('Cents to pay, including VAT and less any credit'),
  purchaseOrder: z.string().nullable(),
  to: z
    .object({
      company: z.string(),
      address: z.object({
        ...{ line1: z.string(), city: z.string(), region: z.string() },
        ...{ postalCode: z.string(), country: z.string() },
      }),
      taxNumber: z.string().optional(),
    })
    .nullable()
    .describe('As last given for its order'),
  term: z
    .object({ startsAt: timeSchema, endsAt: timeSchema })
    .nullable()
    .describe('The period that it bills, whenever it is paid'),
  keysReleasedAt: timeSchema.nullable().describe('Set if its keys came before the payment'),
  correctedAt: timeSchema.nullable(),
  canCancel: z.boolean().describe('By the customer. Staff can cancel any that is unpaid'),
  canCorrect: z.boolean(),
});
