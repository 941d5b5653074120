import { sql } from 'kysely';
import { secondsFromNow } from '../../platform/database/sql';
import { updateRows } from '../schema/rows';
import type { Db } from '../schema/tables';
import type { Shop } from '../shop';

const checkEverySeconds = 60;

/** A key that no replica has reported for a minute has been replaced everywhere. */
export const isInUse = sql<boolean>`seen_at > ${secondsFromNow(-60)}`;

/** Notes that this replica uses its key. One of those that share a key asks Paddle about it. */
export async function watchPaddleKey({ db, paddle }: Shop): Promise<void> {
  const fingerprint = paddle.account.keyFingerprint;
  await sql`insert into paddle_keys (fingerprint) values (${fingerprint})
    on conflict (fingerprint) do update set seen_at = now()`.execute(db);
  const { rows } = await sql`update paddle_keys set checked_at = now()
    where fingerprint = ${fingerprint}
      and (checked_at is null or checked_at < ${secondsFromNow(-checkEverySeconds)})
    returning fingerprint`.execute(db);
  if (rows.length === 0) return;
  await updateRows(db, 'paddleKeys', { fingerprint }, await paddle.account.key());
}

/** An event about a key may be late or about another's key, so it only brings the asking forward. */
export async function doubtPaddleKeys(db: Db): Promise<void> {
  await db.updateTable('paddleKeys').set({ checkedAt: null }).execute();
}
