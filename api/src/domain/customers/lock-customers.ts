import { sql, type RawBuilder, type Transaction } from 'kysely';
import { inTurn, keepTurn } from '../../platform/database/take-turns';
import type { Db, Locked, Tables } from '../schema/tables';

/** Their ids, or a query for them. */
export type Whom = readonly string[] | RawBuilder<unknown>;

/**
 * Runs a transaction that changes what a licence is, who owns it or what renews it. Those of one
 * customer run one at a time across all replicas. Never call another service, or use `db` itself,
 * inside one.
 */
export function withCustomerLock<Result>(
  db: Db,
  whom: Whom,
  work: (tx: Locked) => Promise<Result>,
): Promise<Result> {
  return inTurn(db, async (tx) => work(await lockCustomers(tx, whom)));
}

/** For a transaction that first finds out whom it concerns. */
export async function lockCustomers(tx: Transaction<Tables>, whom: Whom): Promise<Locked> {
  const ids = Array.isArray(whom) ? sql`select unnest(${whom}::uuid[])` : whom;
  const held: string[] = [];
  // A query's answer can change until its customers are locked, so it is asked until it adds none.
  // One whom a merge ends during the wait counts as added, or nobody would lock the heir.
  for (;;) {
    const { rows } = await sql<{ id: string }>`
      select id, (select true from customers where id = wanted.id for no key update) from (
        select id from customers where id = any(array(${ids})) and id <> all(${held}::uuid[]) order by id
      ) as wanted
    `.execute(tx);
    for (const { id } of rows) held.push(id);
    if (rows.length === 0 || ids !== whom) break;
  }
  await keepTurn(tx);
  return tx as Locked;
}
