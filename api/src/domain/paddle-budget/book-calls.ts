import { sql } from 'kysely';
import type { Db } from '../schema/tables';

export interface Spender {
  name: string;
  /** Leaves a sixth of the budget alone, and gives way to those who ask less often. */
  yields: boolean;
}

export interface Booking {
  spender: Spender;
  second: number;
  calls: number;
}

/** A flood shows in its pace long before it shows in its count. Each request weighs so many calls. */
const pace = { seconds: 10, weight: 8 };

/**
 * Books calls among those of all replicas in the last minute, if there is room. Anyone may draw on the
 * first third of the budget. Beyond it, a request must leave free half of what its spender has used,
 * and more for its pace, so there is room for whoever comes next. One that has begun may finish.
 *
 * No lock is held between statements. A spender's simultaneous requests meet on one row.
 */
export async function bookCalls(
  db: Db,
  { spender: { name, yields }, second, calls }: Booking,
  { budget, hasBegun }: { budget: number; hasBegun: boolean },
): Promise<boolean> {
  await sql`
    insert into paddle_calls (second, spender, requests) values (${second}, ${name}, ${Number(!hasBegun)})
    on conflict (second, spender) do update set requests = paddle_calls.requests + excluded.requests
  `.execute(db);

  const ceiling = yields ? Math.floor((budget * 5) / 6) : budget;
  const used = sql`rest.used + calls + ${calls}`;
  const forPace = sql`${yields ? pace.weight : 0} * (rest.recent + requests)`;
  const toLeave = hasBegun ? sql`0` : sql`(rest.own + calls) / 2 + ${forPace}`;
  const { rows } = await sql`
    update paddle_calls set calls = calls + ${calls} from (
      select coalesce(sum(calls), 0) as used,
        coalesce(sum(calls) filter (where spender = ${name}), 0) as own,
        coalesce(sum(requests) filter (where spender = ${name} and second > ${second - pace.seconds}), 0) as recent
      from paddle_calls where second >= ${second - 60} and (second <> ${second} or spender <> ${name})
    ) as rest
    where second = ${second} and spender = ${name}
      and (${used} <= ${Math.floor(budget / 3)} or ${used} + ${toLeave} <= ${ceiling})
    returning 1
  `.execute(db);
  return rows.length > 0;
}

export async function returnCalls(db: Db, { spender, second, calls }: Booking): Promise<void> {
  await sql`update paddle_calls set calls = calls - ${calls}
    where second = ${second} and spender = ${spender.name}`.execute(db);
}

export async function forgetOldCalls(db: Db, now: Date): Promise<void> {
  await sql`delete from paddle_calls where second < ${secondOf(now) - 60}`.execute(db);
}

export const secondOf = (time: Date): number => Math.floor(time.getTime() / 1000);
