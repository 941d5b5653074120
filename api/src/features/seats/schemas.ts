import { limits } from '@aerodeck/shared-domain';
import { z } from 'zod';
import { licenceIdsSchema } from '../../domain/catalogue/quote-schemas';
import { classNameSchema, licenceSchema, productFilterSchema } from '../../domain/licences/schemas';
import { emailSchema, plainTextSchema, timeSchema } from '../../platform/http/schemas';

export const rosterRequestSchema = z.object({
  product: productFilterSchema,
  roster: z.union([z.strictObject({ text: z.string() }), z.strictObject({ file: z.base64() })]),
});

export const previewSchema = z.object({
  students: z.array(z.object({ email: z.string(), name: z.string().optional() })),
  skipped: z.array(
    z.object({
      row: z.number(),
      text: z.string(),
      reason: z.enum(['invalid', 'duplicate', 'has-seat']),
    }),
  ),
  freeSeats: z.number().describe('With more students than this, assigning is refused'),
  seatsInUse: z.number().describe('How many of the seats to be given are activated on a device'),
  seatsEnding: z.number().describe('How many of the seats to be given will not be renewed'),
  firstEndsAt: timeSchema.nullable().describe('When the first of those ends'),
});

export const assignmentRequestSchema = z.object({
  product: productFilterSchema,
  students: z
    .array(z.object({ email: emailSchema, name: plainTextSchema.max(200).optional() }))
    .min(1)
    .max(limits.quantity),
  className: classNameSchema.optional(),
  shown: z
    .object({ seatsInUse: z.int().min(0), seatsEnding: z.int().min(0) })
    .optional()
    .describe('From the preview. Refused if either number has grown'),
});

const fingerprint = z
  .string()
  .max(100)
  .optional()
  .describe('From the licence summary. Refused if the holders have changed');

// Strict, so that a request that names two things is refused and never releases more than was meant.
export const releaseRequestSchema = z.union(
  [
    z.strictObject({
      licenceIds: licenceIdsSchema,
      holders: z
        .array(z.string().max(400))
        .max(limits.quantity)
        .optional()
        .describe('The addresses shown, as the API gave them. Refused if another holds a seat'),
    }),
    z.strictObject({ className: classNameSchema.min(1), fingerprint }),
    z.strictObject({ product: productFilterSchema, fingerprint }),
  ],
  'Give one of licenceIds, className and product',
);

export const heldSeatPageSchema = z.object({
  seats: z.array(
    licenceSchema
      .pick({
        id: true,
        key: true,
        product: true,
        title: true,
        status: true,
        download: true,
        terms: true,
        deviceCount: true,
      })
      .extend({ assignedBy: z.string(), className: z.string().nullable(), validUntil: timeSchema }),
  ),
  next: z.string().nullable(),
});
