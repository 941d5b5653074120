import { z } from 'zod';
import { codeStates } from '../../domain/codes/codes';
import type { ListedCode } from '../../domain/codes/count-uses';
import { newCodeSchema, termsSchema } from '../../domain/codes/schemas';
import { reasonSchema, timeSchema } from '../../platform/http/schemas';

/** Strict, because a limit or a last day that was misspelt and dropped would give money away. */
export const wantedCodeSchema = newCodeSchema.extend({ reason: reasonSchema.optional() }).strict();
export type WantedCode = z.output<typeof wantedCodeSchema>;

const day = z.string().meta({ format: 'date' }).nullable().describe('In UTC, included');

export const describedCodeSchema = termsSchema.extend({
  firstDay: day,
  lastDay: day,
  useLimit: z.int().nullable(),
  partner: z.string().nullable(),
  uses: z.int().describe('Carts that were paid or invoiced, whatever was refunded later'),
  reserved: z.int().describe('Carts that wait for a card payment'),
  state: z.enum(codeStates),
  createdAt: timeSchema,
  endedAt: timeSchema.nullable(),
});
export type DescribedCode = z.infer<typeof describedCodeSchema>;

export function describeCode(code: ListedCode): DescribedCode {
  const { createdAt, endedAt } = code;
  return { ...code, createdAt: createdAt.toISOString(), endedAt: endedAt?.toISOString() ?? null };
}
