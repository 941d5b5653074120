import type { Licence, LicenceSummary } from '@aerodeck/shared-domain';
import { z } from 'zod';
import { plainTextSchema, timeSchema } from '../../platform/http/schemas';
import { downloadSchema } from '../catalogue/quote-schemas';

export const kindSchema = z.enum(['suite', 'trainer']);
export const statusSchema = z.enum(['active', 'expired', 'suspended', 'revoked']);
export const classNameSchema = plainTextSchema.max(100);
export const productFilterSchema = plainTextSchema.min(1).max(200);

export const licenceSchema = z.object({
  id: z.string(),
  key: z.string(),
  product: z.string(),
  title: z.string(),
  kind: kindSchema,
  status: statusSchema,
  addOns: z.array(z.string()),
  purchasedAt: timeSchema,
  paidUntil: timeSchema,
  renews: z.boolean(),
  subscriptionId: z.string().nullable(),
  monthsLapsed: z.number().nullable(),
  availableAddOns: z.array(z.string()),
  download: downloadSchema.nullable(),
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
  holder: z
    .object({ email: z.string(), name: z.string().nullable(), className: z.string().nullable() })
    .nullable(),
  transfer: z.object({ id: z.string(), to: z.string(), expiresAt: timeSchema }).nullable(),
}) satisfies z.ZodType<Licence>;

export const summarySchema = z.object({
  products: z.array(
    z.object({
      product: z.string(),
      title: z.string(),
      kind: kindSchema,
      count: z.number(),
      assigned: z.number(),
      free: z.number(),
    }),
  ),
  classes: z.array(z.object({ name: z.string(), seats: z.number() })),
}) satisfies z.ZodType<LicenceSummary>;
