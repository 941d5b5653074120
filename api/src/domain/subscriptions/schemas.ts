import { billingIntervals } from '@aerodeck/shared-domain';
import { z } from 'zod';
import { timeSchema } from '../../platform/http/schemas';
import { issuedInvoiceSchema } from '../invoices/schemas';

export const paymentSchema = z.object({ date: timeSchema, amount: z.number() });

const coverSchema = z.object({
  paidUntil: timeSchema.describe('When the first of them ends, if the subscription is stopped'),
  lastPaidUntil: timeSchema,
  endsAt: timeSchema.describe('The earliest state.endsAt among them, which includes any grace'),
  unpaid: z.number().describe('How many are past their paid date'),
  ended: z.number().describe('How many of those have no grace, or none left'),
  refunded: z.number().describe('How many renew, but had their last period paid back'),
});

export const subscriptionSchema = z.object({
  id: z.string(),
  status: z
    .enum(['active', 'ending', 'past-due', 'paused', 'cancelled'])
    .describe('ending: stopped, and running to the end of its paid period. It can be resumed'),
  interval: z.enum(billingIntervals),
  startedAt: timeSchema,
  nextPayment: paymentSchema.nullable().describe('Null when nothing more will be charged'),
  endsAt: timeSchema.nullable().describe('The end of billing. Its licences may run for longer'),
  pausesAt: timeSchema.nullable().describe('The start of a pause that was scheduled at Paddle'),
  ended: z
    .object({
      at: timeSchema,
      reason: z.enum(['cancelled', 'unpaid', 'refunded', 'revoked', 'transferred', 'replaced']),
    })
    .nullable()
    .describe('Set once it is cancelled or has no licence left, whatever its status'),
  invoicing: z
    .object({
      purchaseOrder: z.string().nullable().describe('Printed on its next invoices'),
      financeEmail: z.string().nullable().describe('Gets a copy of them'),
      unpaid: z.array(issuedInvoiceSchema).describe('Nothing can be changed while there is one'),
    })
    .nullable()
    .describe('Null when it is charged to a card'),
  items: z.array(
    z.object({
      product: z.string(),
      title: z.string(),
      kind: z.enum(['suite', 'trainer']),
      quantity: z.number().describe('How many licences it renews'),
      stopped: z.number().describe('How many more are stopped, and run to their paid date'),
      unitAmount: z.number().describe('Euro cents for one licence and period, excluding VAT'),
      keyEndings: z.array(z.string()).describe('The last five characters of up to three keys'),
      cover: coverSchema.nullable().describe('The dates of its licences. Null when it has none'),
    }),
  ),
});
