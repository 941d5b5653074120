import { addressAdvice, readAddress, readKnownAddress } from '@aerodeck/shared-domain/readers';
import { z } from 'zod';
import { isTimeZone } from '../time';

/** An address that may be stored already, and so need not pass the rule for new ones. */
export const knownEmailSchema = z.string().overwrite(readKnownAddress).max(254);

/** An address that is newly entered. */
export const emailSchema = knownEmailSchema.refine(readAddress, addressAdvice);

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
export const timeSchema = z.string().meta({ format: 'date-time' });

export const daySchema = z.iso
  .date('Write a day as 2027-03-14')
  .refine((day) => day >= '1000', 'Write a year with four digits');

/** A browser can know a zone that this server does not, which must not cost its user the file. */
export const timeZoneSchema = z
  .string()
  .max(100)
  .overwrite((name) => (isTimeZone(name) ? name : 'UTC'))
  .describe('The IANA zone of the file’s days. UTC when left out or unknown');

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

export const reasonSchema = plainTextSchema.min(1, 'Give a reason').max(500);
