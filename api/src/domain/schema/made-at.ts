import { sql } from 'kysely';
import type { Db } from './tables';

/** When the first migration ran. A restored database keeps the date of the one that was dumped. */
export async function madeAt(db: Db): Promise<Date> {
  const first = sql<{ at: string }>`select min("timestamp") as at from kysely_migration`;
  return new Date((await first.execute(db)).rows[0]?.at ?? 0);
}
