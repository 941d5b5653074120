import type { Insertable, UpdateObject } from 'kysely';
import { anyOf } from '../../platform/database/sql';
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

/** Changes the rows with these ids. */
export async function updateRows<Table extends keyof Tables>(
  db: Db,
  table: Table,
  ids: readonly string[],
  change: UpdateObject<Tables, Table>,
): Promise<void> {
  const rows = db.updateTable(table as 'orders').where('id', '=', anyOf(ids));
  await rows.set(change as UpdateObject<Tables, 'orders'>).execute();
}
