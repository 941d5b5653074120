import type { Insertable } from 'kysely';
import type { Db, Tables } from './tables';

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
