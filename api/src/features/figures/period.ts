import { sql, type RawBuilder } from 'kysely';
import { z } from 'zod';
import { badRequest } from '../../platform/http/problem';
import { daySchema } from '../../platform/http/schemas';
import { addDays, utcDay } from '../../platform/time';

export const periodSchema = z.object({
  from: daySchema.optional().describe('The first UTC day. Without it, the period has 30 days'),
  to: daySchema.optional().describe('The last UTC day. Today when left out'),
});

export interface Span {
  start: RawBuilder<Date>;
  /** The first moment after it. */
  end: RawBuilder<Date>;
}

export type Period = Span & Record<'from' | 'to', string>;

export function readPeriod(asked: z.infer<typeof periodSchema>, now: Date): Period {
  const to = asked.to ?? utcDay(now);
  const from = asked.from ?? utcDay(addDays(new Date(to), -29));
  if (from > to) throw badRequest('invalid-period', `The period would end before ${from}.`);
  return {
    from,
    to,
    start: sql`(${from}::text::date::timestamp at time zone 'UTC')`,
    end: sql`((${to}::text::date + 1)::timestamp at time zone 'UTC')`,
  };
}

export function dayOf(time: RawBuilder<unknown>): RawBuilder<unknown> {
  return sql`(${time} at time zone 'UTC')::date`;
}
