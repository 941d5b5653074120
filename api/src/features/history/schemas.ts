import { z } from 'zod';
import { timeSchema } from '../../platform/http/schemas';

const entrySchema = z.object({
  id: z.number(),
  at: timeSchema,
  kind: z.string(),
  actor: z.enum(['customer', 'operator', 'paddle', 'shop']),
  actorName: z
    .string()
    .nullable()
    .describe('The member of staff or the token, or the person signed in'),
  reason: z.string().nullable(),
  customerId: z.string().nullable().describe('Null where it concerns several, or none'),
  email: z.string().nullable().describe('Null too for a customer who was erased'),
  orderId: z.string().nullable(),
  subscriptionId: z.string().nullable(),
  licences: z.number().describe('How many licences it was done to'),
  keyEnding: z.string().nullable().describe('Of today’s key, where it was done to one'),
  detail: z.record(z.string(), z.unknown()),
});
export type Entry = z.infer<typeof entrySchema>;

export const historyQuerySchema = z.object({
  limit: z.coerce.number().int().min(1).max(500).default(50),
  after: z.coerce.number().int().min(1).optional(),
});

export const accountHistorySchema = z.object({
  entries: z.array(
    entrySchema
      .pick({ id: true, at: true, kind: true })
      .extend({ who: z.string(), what: z.string() }),
  ),
  next: z.number().nullable(),
});
export type AccountHistory = z.infer<typeof accountHistorySchema>;

export const historyPageSchema = z.object({
  entries: z.array(entrySchema),
  next: z.number().nullable(),
});
