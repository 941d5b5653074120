import { billingIntervals } from '@aerodeck/shared-domain';
import { z } from 'zod';
import { plainTextSchema, timeSchema } from '../../platform/http/schemas';
import { downloadSchema } from '../catalogue/quote-schemas';

export const kindSchema = z.enum(['suite', 'trainer']);
export const statusSchema = z.enum(['active', 'expired', 'suspended', 'revoked']);
export const restrictionSchema = z.enum(['suspended', 'revoked']).nullable();
export const classNameSchema = plainTextSchema.max(100);
export const productFilterSchema = plainTextSchema.min(1).max(200);

export const courseEndSchema = z.object({
  lastDay: z.string().describe('An ISO day'),
  timeZone: z.string(),
  endsAt: timeSchema.describe('When that day is over there, and the seats are released'),
});

export const classEndFields = {
  end: courseEndSchema.nullable().describe('The first, if its seats do not share one'),
  shareEnd: z.boolean().describe('False where a merge or an import has joined different ends'),
};

export const deviceSchema = z.object({
  id: z.string().describe('The shop’s own id, not the one that the device sends'),
  name: z.string(),
  activatedAt: timeSchema,
  lastSeenAt: timeSchema,
  offlineUntil: timeSchema.describe('Until then its last token works, even if freed'),
  keptUntil: timeSchema
    .nullable()
    .describe('It was activated offline, and only staff can free it before this'),
});

const stateSchema = z.object({
  covers: z
    .enum(['use-and-updates', 'use', 'nothing'])
    .describe('Today. use: a Suite whose support has ended'),
  endsAt: timeSchema.describe('The end of a trainer, with any grace, or of a Suite’s support'),
  inGrace: z.boolean().describe('It is covered only because its renewal may still be paid'),
  byInvoice: z.boolean().describe('Its renewals are invoiced, and have 30 days to be paid'),
  periodRefunded: z.boolean().describe('It renews, but the last period billed was paid back'),
  canExtend: z.boolean().describe('Whether more time may be bought for it'),
  nextPayment: z
    .object({
      date: timeSchema,
      amount: z.number().describe('This licence’s share in euro cents, excluding VAT'),
      interval: z.enum(billingIntervals),
      overdue: z.boolean(),
    })
    .nullable(),
});

export const licenceSchema = z.object({
  id: z.string(),
  key: z.string(),
  product: z.string(),
  title: z.string(),
  aircraft: z.string().optional().describe('Its code, also when the product is withdrawn'),
  kind: kindSchema,
  status: statusSchema.describe('A Suite stays active when its support ends'),
  state: stateSchema.describe('What it covers, until when, and what is charged next'),
  addOns: z.array(z.string()),
  purchasedAt: timeSchema,
  paidUntil: timeSchema.describe('The end of a Suite’s support, or of a trainer’s licence'),
  renews: z.boolean().describe('Whether a subscription is set to pay for the next period'),
  subscriptionId: z.string().nullable().describe('What renews it, or did until stopped'),
  monthsLapsed: z.number().nullable().describe('Whole months since a Suite’s support ended'),
  availableAddOns: z.array(z.string()),
  download: downloadSchema.nullable().describe('Null, like terms, if the product is unknown'),
  hasVersions: z.boolean().optional().describe('Set when the shop itself serves its software'),
  terms: z
    .object({
      deviceLimit: z.number(),
      offlineDays: z.number(),
      commercialUse: z.boolean(),
      hoursPerDay: z.number().nullable(),
      hardwareCdu: z.boolean(),
    })
    .nullable(),
  deviceCount: z.number(),
  useToday: z
    .object({
      minutes: z.number().describe('Granted to all its devices'),
      allowance: z.number(),
      resetsAt: timeSchema.nullable().describe('Null until the day’s first use'),
    })
    .nullable()
    .describe('Null where there is no daily limit'),
  holder: z
    .object({ email: z.string(), name: z.string().nullable(), className: z.string().nullable() })
    .nullable(),
  courseEnd: courseEndSchema.nullable().describe('When its holder loses it'),
  transfer: z.object({ id: z.string(), to: z.string(), expiresAt: timeSchema }).nullable(),
});

const fingerprint = z.string().describe('Stands for who holds these seats. Send it with a release');

export const summarySchema = z.object({
  products: z.array(
    z.object({
      product: z.string(),
      title: z.string(),
      kind: kindSchema,
      covered: z.number().describe('Active trainers, or Suites that have support'),
      lapsed: z.number().describe('Expired trainers, or Suites whose support has ended'),
      renewing: z.number().describe('How many have a next payment'),
      renewable: z.number().describe('How many more time may be bought for'),
      count: z.number(),
      assigned: z.number().describe('With a holder, active or not'),
      free: z.number().describe('Active trainer seats without a holder'),
      ending: z.number().describe('Active trainer seats that no renewal will carry on'),
      firstEndsAt: timeSchema.nullable().describe('When the first of those ends'),
      offlineActivation: z.boolean().describe('Whether the catalogue allows it'),
      fingerprint,
    }),
  ),
  classes: z.array(
    z.object({
      name: z.string(),
      seats: z.number(),
      covered: z.number().describe('How many of them work'),
      ...classEndFields,
      fingerprint,
    }),
  ),
});
