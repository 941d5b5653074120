import { billingIntervals, limits } from '@aerodeck/shared-domain';
import { z } from 'zod';
import { licenceIdsSchema, productKeySchema } from '../../domain/catalogue/quote-schemas';
import { timeSchema } from '../../platform/http/schemas';

const payment = z.object({ date: timeSchema, amount: z.number() });

export const subscriptionSchema = z.object({
  id: z.string(),
  status: z
    .enum(['active', 'ending', 'past-due', 'paused', 'cancelled'])
    .describe('ending: stopped, and running to the end of its paid period. It can be resumed'),
  interval: z.enum(billingIntervals),
  startedAt: timeSchema,
  nextPayment: payment.nullable().describe('Null when nothing more will be charged'),
  endsAt: timeSchema.nullable(),
  items: z.array(
    z.object({
      product: z.string(),
      title: z.string(),
      kind: z.enum(['suite', 'trainer']),
      quantity: z.number().describe('How many licences it renews'),
      stopped: z.number().describe('How many more are stopped, and run to their paid date'),
      unitAmount: z.number().describe('Euro cents for one licence and period, excluding VAT'),
    }),
  ),
});

/** Strict, because a misspelt field would otherwise stop the whole subscription. */
export const renewalRequestSchema = z
  .strictObject({ licenceIds: licenceIdsSchema.optional() })
  .nullish();

export const seatRequestSchema = z.object({
  product: productKeySchema,
  seats: z.int().min(1).max(limits.quantity),
  removeLicenceIds: licenceIdsSchema
    .optional()
    .describe('Which seats a reduction stops. Left out, the newest without a holder'),
});

export const seatPreviewSchema = z.object({
  currentSeats: z.number(),
  seats: z.number(),
  resumedSeats: z.number().describe('Stopped seats that renew again at no charge'),
  newSeats: z.number(),
  unitAmount: z.number(),
  dueNow: z.number().describe('Euro cents charged at once, prorated, excluding VAT'),
  dueNowWithTax: z.number(),
  nextPayment: payment.describe('For the whole subscription. Removed seats run to this date'),
});
