import { z } from 'zod';
import { paddleIdSchema, reasonSchema, timeSchema } from '../../platform/http/schemas';

const withVat = z.int().describe('In the smallest unit of the payment’s currency, with VAT');

export const choiceSchema = z.object({
  lines: z
    .array(z.object({ id: paddleIdSchema, amount: withVat.min(1).optional() }))
    .min(1)
    .max(100)
    .refine((lines) => new Set(lines.map(({ id }) => id)).size === lines.length, 'Name a line once')
    .optional()
    .describe('All that is left of the payment, or of a line, unless a part is named'),
});
export type Choice = z.infer<typeof choiceSchema>;

export const refundSchema = choiceSchema.extend({
  reason: reasonSchema.describe('Kept in the history and at Paddle'),
  fingerprint: z.string().max(100).describe('That of the preview which was shown'),
});
export type RefundRequest = z.infer<typeof refundSchema>;

const licenceChangeSchema = z.object({
  title: z.string(),
  kind: z.enum(['suite', 'trainer']),
  count: z.int(),
  held: z.int().describe('How many of them a student holds'),
  keyEndings: z.array(z.string()).describe('Of the first three'),
  givenTo: z.string().nullable().describe('Their owner, where that is no longer the buyer'),
  revoked: z.boolean(),
  shortened: z
    .object({ from: timeSchema, to: timeSchema, isOver: z.boolean() })
    .nullable()
    .describe('The end of a trainer, or of a Suite’s support'),
  lostAddOns: z.array(z.string()),
  stopsRenewing: z.boolean(),
});
export type LicenceChange = z.infer<typeof licenceChangeSchema>;

const consequenceSchema = z.object({
  amount: withVat,
  licences: z.array(licenceChangeSchema).describe('Those that change, grouped by what happens'),
  renewals: z
    .array(
      z.object({
        subscriptionId: z.string(),
        interval: z.enum(['monthly', 'annual']),
        before: z.int(),
        after: z.int().describe('Zero when the subscription ends'),
      }),
    )
    .describe('What the subscriptions of those licences charge, in euro cents excluding VAT'),
  offlineDevices: z.int().describe('Activated offline on licences that lose time. They run on'),
  closesOrder: z.boolean(),
  listed: z.boolean().describe('Whether it will be listed under unmatched-refunds'),
});
export type Consequence = z.infer<typeof consequenceSchema>;

export const previewSchema = z.object({
  invoiceNumber: z.string().nullable(),
  paidAt: timeSchema,
  currency: z.string(),
  lines: z.array(
    z.object({
      id: z.string(),
      title: z.string(),
      quantity: z.int(),
      paid: withVat,
      left: withVat,
    }),
  ),
  obstacle: z.string().nullable().describe('Why nothing can be refunded now'),
  consequence: consequenceSchema.nullable().describe('Once Paddle approves. Null with an obstacle'),
  fingerprint: z.string(),
});
export type Preview = z.infer<typeof previewSchema>;

export const outcomeSchema = z.object({
  status: z
    .enum(['pending', 'approved', 'rejected', 'unconfirmed'])
    .describe('`unconfirmed`: Paddle did not answer, and may or may not have the request'),
  amount: withVat,
  currency: z.string(),
});
export type Outcome = z.infer<typeof outcomeSchema>;
