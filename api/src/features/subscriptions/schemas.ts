import { limits } from '@aerodeck/shared-domain';
import { z } from 'zod';
import { licenceIdsSchema, productKeySchema } from '../../domain/catalogue/quote-schemas';
import { licenceSchema } from '../../domain/licences/schemas';
import { paymentSchema as payment, subscriptionSchema } from '../../domain/subscriptions/schemas';
import { timeSchema } from '../../platform/http/schemas';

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
