import { sql, type RawBuilder } from 'kysely';
import type { PaddleSubscription } from '../../vendors/paddle/entities';
import { updateRows } from '../schema/rows';
import type { Db, Locked } from '../schema/tables';

// Setting a reduction back bills the owner for more, so staff are told. The owner may have made it
// after the backup that the shop was restored from.

/** Call it before the event is stored. The shop's own changes are stored, or have a sync pending. */
export function noteUndoneChange(tx: Locked, atPaddle: PaddleSubscription): Promise<void> {
  const isNews = sql`retry_at is null and updated_at < ${atPaddle.updatedAt}`;
  return note(tx, atPaddle, (billed) => sql`${isNews} and linked.count > ${billed}`);
}

/**
 * For the job, which also meets the reductions whose event came before a rebuilt order or behind
 * another change. Added seats and a held order's are left out, as the shop raises those itself.
 */
export function noteSettingBack(db: Db, atPaddle: PaddleSubscription): Promise<void> {
  return note(db, atPaddle, (billed) => sql`not stopped_for_hold and linked.at_start > ${billed}`);
}

async function note(
  db: Db,
  { id, status, endsAt, items }: PaddleSubscription,
  isReduced: (billed: number) => RawBuilder<unknown>,
): Promise<void> {
  if (status !== 'active' || endsAt) return;
  const billed = items.reduce((sum, { quantity }) => sum + quantity, 0);
  await sql`
    update subscriptions set undone_change = format(
      'It was reduced at Paddle to %s of its %s licences, and the shop sets that back.',
      ${billed}::int, linked.count
    )
    from (
      select count(*), count(*) filter (where source <> 'seat-change') as at_start
      from links join licences on licences.id = licence_id
      where subscription_id = ${id} and state = 'renewing'
    ) as linked
    where id = ${id} and ${isReduced(billed)}
  `.execute(db);
}

export async function dismissUndoneChange(db: Db, id: string): Promise<void> {
  await updateRows(db, 'subscriptions', [id], { undoneChange: null });
}
