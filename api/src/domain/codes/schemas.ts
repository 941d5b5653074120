import { z } from 'zod';
import { daySchema, idSchema } from '../../platform/http/schemas';
import { productKeySchema } from '../catalogue/quote-schemas';
import { partnerCodeSchema } from '../partners/partners';

export const codeSchema = z
  .string()
  .trim()
  .regex(/^[a-z0-9][a-z0-9-]{0,31}$/i, 'Give 1 to 32 letters, digits and hyphens');

/** What staff make a code from. `createCode` checks how the fields fit together. */
export const newCodeSchema = z.object({
  code: codeSchema,
  percent: z.number().min(0.01).max(100).multipleOf(0.01, 'Give two decimals at most').optional(),
  amount: z.int().min(1).max(1_000_000_000).optional().describe('Euro cents, excluding VAT'),
  products: z.array(productKeySchema).min(1).max(200).optional().describe('All, if left out'),
  firstDay: daySchema.optional().describe('In UTC'),
  lastDay: daySchema.optional().describe('In UTC, included'),
  useLimit: z.int().min(1).max(1_000_000_000).optional(),
  partner: partnerCodeSchema.optional().describe('Who is credited with its orders'),
});

export const termsSchema = z.object({
  code: z.string(),
  percent: z.number().nullable(),
  amount: z.number().nullable().describe('Euro cents, off a cart once'),
  products: z.array(z.string()).nullable().describe('Null for all'),
});

/** Any text, so that a slip is answered as an unknown code. */
export const typedCodeSchema = z.string().max(200).describe('A discount code, in any letter case');

export const firstOrderSchema = z
  .object({ id: idSchema, token: z.string().max(200) })
  .describe('The first payment of a cart that is paid in two, so that both are one use of a code');

export const codeFields = {
  code: typedCodeSchema.optional(),
  firstOrder: firstOrderSchema.optional(),
};

export interface CodeRequest {
  code?: string;
  firstOrder?: z.output<typeof firstOrderSchema>;
}
