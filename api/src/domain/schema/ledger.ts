import { sql, type Transaction } from 'kysely';
import type { Db, Tables } from './tables';

/** A transaction that holds the ledger's lock. */
export type Ledger = Transaction<Tables> & { readonly holdsLedgerLock: true };

/**
 * Runs a transaction that changes what a licence is, who owns it or what renews it. They run one at
 * a time across all replicas. Each takes milliseconds, so one lock costs little and leaves no
 * interleaving to reason about. Never call another service, or use `db` itself, inside one.
 */
export function inLedger<Result>(
  db: Db,
  work: (ledger: Ledger) => Promise<Result>,
): Promise<Result> {
  return db.transaction().execute(async (transaction) => work(await lockLedger(transaction)));
}

/** For a long transaction of which only the last steps need the lock. */
export async function lockLedger(transaction: Transaction<Tables>): Promise<Ledger> {
  await sql`select pg_advisory_xact_lock(hashtext('aerodeck ledger'))`.execute(transaction);
  return transaction as Ledger;
}
