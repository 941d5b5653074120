import { sql, type Insertable, type RawBuilder } from 'kysely';
import type { Db, Tables } from './tables';

/** For `where(column, '=', anyOf(values))`: one parameter, however many values, even none. */
export function anyOf(values: readonly string[]): RawBuilder<string> {
  return sql<string>`any(${values})`;
}

/** By the database's clock, which all replicas share. Negative seconds give the past. */
export function secondsFromNow(seconds: number): RawBuilder<Date> {
  return sql<Date>`now() + make_interval(secs => ${seconds})`;
}

/** Inserts in batches, because a statement takes a limited number of parameters. */
export async function insertAll<Table extends keyof Tables>(
  db: Db,
  table: Table,
  rows: readonly Insertable<Tables[Table]>[],
): Promise<void> {
  const batch = 1000;
  for (let start = 0; start < rows.length; start += batch) {
    await db
      .insertInto(table)
      .values(rows.slice(start, start + batch))
      .execute();
  }
}

export async function hasTable(db: Db, name: string): Promise<boolean> {
  const { rows } = await sql`select 1 where to_regclass(${name}) is not null`.execute(db);
  return rows.length > 0;
}
