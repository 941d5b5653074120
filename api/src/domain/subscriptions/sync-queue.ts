import { sql } from 'kysely';
import { secondsFromNow } from '../../platform/database/sql';
import type { Queue } from '../../platform/jobs/queue';
import { selectRows, updateRows } from '../schema/rows';
import type { Db } from '../schema/tables';

export const syncQueue: Queue = {
  table: 'subscriptions',
  waiting: sql`retry_at is not null`,
  order: sql`retry_at`,
  // Two must never change one at Paddle together, even if a long transaction holds up the renewal.
  leaseSeconds: 120,
};

/** Has the job make Paddle's items equal the links of these subscriptions. */
export async function requestSync(
  db: Db,
  subscriptionIds: readonly string[],
  inSeconds = 0,
): Promise<void> {
  await updateRows(db, 'subscriptions', subscriptionIds, {
    retryAt: secondsFromNow(inSeconds),
    syncRequests: sql`sync_requests + 1`,
  });
}

/**
 * For a subscription whose events came before it had links to compare them with. One that Paddle
 * has never updated still has the items that were bought, and needs no call.
 */
export async function requestSyncIfUpdated(db: Db, subscriptionId: string): Promise<void> {
  const states = db.selectFrom('renewalAmounts').where('subscriptionId', '=', subscriptionId);
  const times = await states.select('at').distinct().limit(2).execute();
  if (times.length > 1) await requestSync(db, [subscriptionId]);
}

/** Has the job give Paddle the present address of this customer. */
export async function requestOwnerSync(db: Db, ownerId: string): Promise<void> {
  const owned = await selectRows(db, 'subscriptions', { ownerId }).execute();
  await requestSync(
    db,
    owned.map(({ id }) => id),
  );
}

/** A request that came after those counted needs another run. */
export async function markSynced(db: Db, id: string, syncRequests: number): Promise<void> {
  const synced = { retryAt: null, attempts: 0, lastError: null };
  await updateRows(db, 'subscriptions', { id, syncRequests }, synced);
}
