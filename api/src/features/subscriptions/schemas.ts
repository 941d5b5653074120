import { billingIntervals, limits } from '@aerodeck/shared-domain';
import { z } from 'zod';
import { licenceIdsSchema, productKeySchema } from '../../domain/catalogue/quote-schemas';
import { licenceSchema } from '../../domain/licences/schemas';
import { timeSchema } from '../../platform/http/schemas';

const payment = z.object({ date: timeSchema, amount: z.number() });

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
  nextPayment: payment.nullable().describe('Null when nothing more will be charged'),
  endsAt: timeSchema.nullable().describe('The end of billing. Its licences may run for longer'),
  ended: z
    .object({
      at: timeSchema,
      reason: z.enum(['cancelled', 'unpaid', 'refunded', 'revoked', 'transferred', 'replaced']),
    })
    .nullable()
    .describe('Set once it is cancelled or has no licence left, whatever its status'),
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

/** Strict, because a misspelt field would otherwise stop the whole subscription. */
export const renewalRequestSchema = z
  .strictObject({
    licenceIds: licenceIdsSchema.optional(),
    fingerprint: z
      .string()
      .max(100)
      .optional()
      .describe('The preview’s. Refused if it is outdated'),
  })
  .nullish();

export const renewalPreviewRequestSchema = z.strictObject({
  action: z.enum(['stop', 'resume']),
  licenceIds: licenceIdsSchema.optional(),
});

export const renewalPreviewSchema = z.object({
  fingerprint: z.string().describe('Stands for all of this. Send it with the change'),
  unchanged: z.boolean().describe('It is as wanted already'),
  atOnce: z.boolean().describe('The subscription ends now, and cannot be resumed'),
  items: z
    .array(
      subscriptionSchema.shape.items.element
        .pick({ product: true, title: true, kind: true, keyEndings: true })
        .extend({
          count: z.number(),
          holderEmail: z.string().nullable().describe('Given for a single seat'),
          endsAt: timeSchema.describe('When the first of them ends, without a renewal'),
          lastEndsAt: timeSchema,
          ended: z.number().describe('For how many that time has passed'),
        }),
    )
    .describe('The licences that stop renewing, or renew again'),
  newPrices: z
    .array(z.object({ product: z.string(), unitAmount: z.number() }))
    .describe('The trainers whose seats move to another tier'),
  nextPayment: payment.nullable().describe('Of the whole subscription, afterwards'),
});

export const seatRequestSchema = z.object({
  product: productKeySchema,
  seats: z.int().min(1).max(limits.quantity),
  removeLicenceIds: licenceIdsSchema
    .optional()
    .describe('Which seats a reduction stops. Left out, the newest without a holder'),
});

export const seatChangeRequestSchema = seatRequestSchema.extend({
  dueNow: z.int().min(0).describe('From the preview. No more is charged'),
  fingerprint: z.string().max(100).optional().describe('From the preview'),
});

const seatChoiceSchema = licenceSchema
  .pick({ holder: true, deviceCount: true, paidUntil: true })
  .extend({
    licenceId: z.string(),
    keyEnding: z.string(),
    stops: z.boolean(),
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
  choices: z.array(seatChoiceSchema).describe('For a reduction, every seat that renews now'),
  fingerprint: z
    .string()
    .describe('Stands for its seats, holders and prices, whichever are chosen'),
});

export const annualPreviewSchema = z.object({
  items: z.array(
    z.object({
      product: z.string().describe('The annual trainer, or the annual support of a Suite'),
      title: z.string(),
      kind: z.enum(['suite', 'trainer']),
      quantity: z.number(),
      unitAmount: z.number(),
    }),
  ),
  stopped: z
    .number()
    .describe('Stopped licences. They run to their date and leave the subscription'),
  monthlyAmount: z.number().describe('What a month costs at present'),
  credit: z.number().describe('For the rest of the month that was paid'),
  dueNow: z
    .number()
    .describe('Euro cents charged at once: the year less the credit, excluding VAT'),
  dueNowWithTax: z.number(),
  dueAtMost: z.number().describe('`dueNow` in 15 minutes, since the credit shrinks by the minute'),
  nextPayment: payment,
  fingerprint: z.string().describe('Stands for the licences and prices of this preview'),
});

export const annualRequestSchema = z.object({
  fingerprint: z.string().max(100),
  dueAtMost: z.int().min(0),
});

export const chargedChangeSchema = z.object({
  status: z.enum(['done', 'pending']),
  subscription: subscriptionSchema,
});
