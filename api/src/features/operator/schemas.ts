import { z } from 'zod';
import { restrictionSchema, statusSchema } from '../../domain/licences/schemas';
import { plainTextSchema, timeSchema } from '../../platform/http/schemas';

export const referenceSchema = plainTextSchema.min(1).max(300);
export const shownSchema = z
  .string()
  .max(100)
  .optional()
  .describe('The preview’s. Refused if it is outdated');

const licenceSchema = z.object({
  id: z.string(),
  key: z.string(),
  product: z.string(),
  addOns: z.array(z.string()),
  status: statusSchema,
  restriction: restrictionSchema,
  paidUntil: timeSchema,
  renews: z.boolean(),
  owner: z.string(),
  holder: z.string().nullable(),
  devices: z.number(),
  source: z.string(),
  orderId: z.string().nullable(),
});
export type OperatorLicence = z.infer<typeof licenceSchema>;

export const licenceChangeSchema = z.object({
  changed: z.number(),
  licences: z.array(licenceSchema),
});
export type LicenceChange = z.infer<typeof licenceChangeSchema>;

const fingerprint = z.string().describe('Stands for all of this. Send it with the change');

export const choicePreviewSchema = z.object({
  licences: z.number().describe('How many are chosen and not revoked. The rest counts these'),
  suspended: z.number(),
  renewing: z.number(),
  held: z.number(),
  devices: z.number(),
  offlineDevices: z.number().describe('How many of those were activated offline'),
  extendedUntil: z.object({ first: timeSchema, last: timeSchema }).nullable(),
  fingerprint,
});
export type ChoicePreview = z.infer<typeof choicePreviewSchema>;

export const findingsSchema = z.object({
  foundBy: z.enum(['email', 'order', 'subscription', 'key', 'replaced-key']),
  licences: z.array(licenceSchema),
  orders: z.array(
    z.object({
      id: z.string(),
      email: z.string(),
      status: z.string(),
      total: z.number(),
      transactionId: z.string().nullable(),
      createdAt: timeSchema,
    }),
  ),
  subscriptions: z.array(
    z.object({
      id: z.string(),
      owner: z.string().nullable(),
      status: z.string(),
      periodEndsAt: timeSchema.nullable(),
      endsAt: timeSchema.nullable(),
    }),
  ),
  mail: z.array(
    z.object({ id: z.string(), subject: z.string(), status: z.string(), createdAt: timeSchema }),
  ),
  timeline: z.array(
    z.object({
      at: timeSchema,
      kind: z.string(),
      actor: z.string(),
      actorName: z
        .string()
        .nullable()
        .describe('The member of staff or the token, as the operator'),
      email: z.string().nullable(),
      orderId: z.string().nullable(),
      subscriptionId: z.string().nullable(),
      licenceId: z.string().nullable(),
      reason: z.string().nullable(),
      detail: z.record(z.string(), z.unknown()),
    }),
  ),
  more: z.boolean().describe('Whether a list has older rows than the limit allowed'),
});
export type Findings = z.infer<typeof findingsSchema>;

export const resendingSchema = z.object({
  mails: z.array(z.object({ to: z.string(), keys: z.number() })),
});
export type Resending = z.infer<typeof resendingSchema>;

export const orderMoveSchema = z.object({
  from: z.string(),
  to: z.string(),
  customerId: z.string().describe('Whose it is now'),
  licences: z.array(licenceSchema),
  seatsReleased: z.number(),
  renewalsStopped: z.number(),
});
export type OrderMove = z.infer<typeof orderMoveSchema>;

const left = z
  .object({ cognitoUsers: z.array(z.string()), paddleCustomers: z.array(z.string()) })
  .describe('The ids of what must be deleted at the vendors');

export const erasurePlanSchema = z.object({
  orders: z.number(),
  licences: z.number().describe('How many it revokes'),
  seats: z.number().describe('How many it releases'),
  subscriptions: z.number().describe('How many it stops'),
  obstacle: z.string().nullable(),
  left,
  fingerprint,
});
export type ErasurePlan = z.infer<typeof erasurePlanSchema>;

export const erasureSchema = z.object({
  pseudonym: z.string(),
  orders: z.number(),
  licences: z.number(),
  seatsReleased: z.number(),
  left,
});
export type Erasure = z.infer<typeof erasureSchema>;

export const customerDataSchema = z
  .object({ email: z.string(), exportedAt: timeSchema })
  .catchall(z.unknown());
export type CustomerData = z.infer<typeof customerDataSchema>;
