import { limits } from '@aerodeck/shared-domain';
import { z } from 'zod';

/** An address in the form in which it is stored and compared. */
export function normaliseEmail(email: string): string {
  return email.trim().toLowerCase();
}

export const emailSchema = z
  .string()
  .overwrite(normaliseEmail)
  .max(254)
  .regex(/^[\w.!#$%&'*+/=?^`{|}~-]+@[a-z\d-]+(\.[a-z\d-]+)+$/, 'Give a valid e-mail address');

/** One line of text that a person typed, without control characters or stray spaces. */
export function plainText(text: string): string {
  return text
    .replace(/[\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff]/g, '')
    .replace(/[\s\p{Cc}\p{Cs}]+/gu, ' ')
    .trim();
}

export const plainTextSchema = z.string().overwrite(plainText);

export const idSchema = z.guid().toLowerCase();
export const paddleIdSchema = z.string().regex(/^\w{1,64}$/);
export const productKeySchema = z.string().max(200);
export const timeSchema = z.string().meta({ format: 'date-time' });
export const downloadSchema = z.object({ label: z.string(), url: z.string() });

export const licenceIdsSchema = z
  .array(idSchema)
  .min(1)
  .max(limits.quantity)
  .refine((ids) => new Set(ids).size === ids.length, 'Name each licence once');

export const pageQuerySchema = z.object({
  limit: z.coerce.number().int().min(1).max(500).default(100),
  after: idSchema.optional(),
});

export const problemSchema = z
  .object({
    type: z.string(),
    title: z.string(),
    status: z.number(),
    detail: z.string(),
    code: z.string(),
  })
  .describe('Problem details (RFC 9457)');
