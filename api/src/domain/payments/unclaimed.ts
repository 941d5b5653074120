import { sql } from 'kysely';
import type { Queue } from '../../platform/jobs/queue';
import { updateRows } from '../schema/rows';
import type { Db, Locked } from '../schema/tables';

export const unclaimedQueue: Queue = {
  table: 'unclaimed_transactions',
  waiting: sql`reason is null`,
  order: sql`attempts, seq`,
};

/** For a transaction without an order. Those that a subscription made never have one. */
export async function noteUnclaimed(
  tx: Locked,
  { id, origin }: { id: string; origin: string },
): Promise<void> {
  if (origin !== 'api' && origin !== 'web') return;
  await tx
    .insertInto('unclaimedTransactions')
    .values({ id })
    .onConflict((known) => known.column('id').doUpdateSet({ reason: null }))
    .execute();
}

export async function listUnclaimed(db: Db, id: string, reason: string): Promise<void> {
  await updateRows(db, 'unclaimedTransactions', [id], { reason, lastError: null });
}

export async function dropUnclaimed(db: Db, id: string): Promise<void> {
  await db.deleteFrom('unclaimedTransactions').where('id', '=', id).execute();
}
