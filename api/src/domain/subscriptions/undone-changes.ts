import { sql } from 'kysely';
import type { PaddleSubscription } from '../../vendors/paddle/entities';
import { updateRows } from '../schema/rows';
import type { Db, Locked } from '../schema/tables';

/**
 * Lists a reduction that the shop knows nothing of, since setting it back bills the owner for more.
 * They may have made it after the backup that the shop was restored from. Call it before the event
 * is stored. The shop's own changes are stored already, or have a sync pending.
 */
export async function noteUndoneChange(
  tx: Locked,
  { id, status, endsAt, items, updatedAt }: PaddleSubscription,
): Promise<void> {
  if (status !== 'active' || endsAt) return;
  const billed = items.reduce((sum, { quantity }) => sum + quantity, 0);
  await sql`
    update subscriptions set undone_change = format(
      'It was reduced at Paddle to %s of its %s licences, and the shop sets that back.',
      ${billed}::int, linked.count
    )
    from (select count(*) from links where subscription_id = ${id} and state = 'renewing') as linked
    where id = ${id} and retry_at is null and updated_at < ${updatedAt} and linked.count > ${billed}
  `.execute(tx);
}

export async function dismissUndoneChange(db: Db, id: string): Promise<void> {
  await updateRows(db, 'subscriptions', [id], { undoneChange: null });
}
