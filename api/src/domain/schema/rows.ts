import {
  sql,
  type InsertObject,
  type RawBuilder,
  type Selectable,
  type SelectQueryBuilder,
  type UpdateObject,
} from 'kysely';
import { anyOf } from '../../platform/database/sql';
import type { Db, Tables } from './tables';

export type Row<Table extends keyof Tables> = Selectable<Tables[Table]>;

/** The value that each column must equal, or a list that it must be in. */
type Match<Table extends keyof Tables> = {
  [Column in keyof Row<Table>]?: NonNullable<Row<Table>[Column]> | readonly string[];
};

// Not Kysely's `and({…})`, which leaves out an undefined value and so would match other rows.
function matching(match: object): RawBuilder<boolean> {
  const tests = Object.entries(match).map(
    ([column, value]) => sql`${sql.ref(column)} = ${Array.isArray(value) ? anyOf(value) : value}`,
  );
  return sql<boolean>`${sql.join(tests, sql` and `)}`;
}

export function selectRows<Table extends keyof Tables>(
  db: Db,
  table: Table,
  match: Match<Table>,
): SelectQueryBuilder<Tables, Table, Row<Table>> {
  const rows = db.selectFrom(table as 'orders').where(matching(match));
  return rows.selectAll() as unknown as SelectQueryBuilder<Tables, Table, Row<Table>>;
}

/** Inserts in batches, because a statement takes a limited number of parameters. */
export async function insertAll<Table extends keyof Tables>(
  db: Db,
  table: Table,
  rows: readonly InsertObject<Tables, Table>[],
  { skipKnown = false } = {},
): Promise<void> {
  const batch = 1000;
  for (let start = 0; start < rows.length; start += batch) {
    const insert = db.insertInto(table).values(rows.slice(start, start + batch));
    await (skipKnown ? insert.onConflict((known) => known.doNothing()) : insert).execute();
  }
}

/** Changes the rows with these ids, or those that match. */
export async function updateRows<Table extends keyof Tables>(
  db: Db,
  table: Table,
  which: readonly string[] | Match<Table>,
  change: UpdateObject<Tables, Table>,
): Promise<void> {
  const match = Array.isArray(which) ? { id: which } : which;
  const rows = db.updateTable(table as 'orders').where(matching(match));
  await rows.set(change as UpdateObject<Tables, 'orders'>).execute();
}
