import {
  billingIntervals,
  limits,
  type SeatPreview,
  type SeatRequest,
  type Subscription,
} from '@aerodeck/shared-domain';
import { z } from 'zod';
import { licenceIdsSchema, productKeySchema } from '../../domain/catalogue/quote-schemas';
import { timeSchema } from '../../platform/http/schemas';

const payment = z.object({ date: timeSchema, amount: z.number() });

export const subscriptionSchema = z.object({
  id: z.string(),
  status: z.enum(['active', 'ending', 'past-due', 'paused', 'cancelled']),
  interval: z.enum(billingIntervals),
  startedAt: timeSchema,
  nextPayment: payment.nullable(),
  endsAt: timeSchema.nullable(),
  items: z.array(
    z.object({
      product: z.string(),
      title: z.string(),
      kind: z.enum(['suite', 'trainer']),
      quantity: z.number(),
      stopped: z.number(),
      unitAmount: z.number(),
    }),
  ),
}) satisfies z.ZodType<Subscription>;

/** Strict, because a misspelt field would otherwise stop the whole subscription. */
export const renewalRequestSchema = z
  .strictObject({ licenceIds: licenceIdsSchema.optional() })
  .nullish();

export const seatRequestSchema = z.object({
  product: productKeySchema,
  seats: z.int().min(1).max(limits.quantity),
  removeLicenceIds: licenceIdsSchema.optional(),
}) satisfies z.ZodType<SeatRequest>;

export const seatPreviewSchema = z.object({
  currentSeats: z.number(),
  seats: z.number(),
  resumedSeats: z.number(),
  newSeats: z.number(),
  unitAmount: z.number(),
  dueNow: z.number(),
  dueNowWithTax: z.number(),
  nextPayment: payment,
}) satisfies z.ZodType<SeatPreview>;
