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
