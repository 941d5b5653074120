import { sql } from 'kysely';
import { repeatBatches } from '../../platform/jobs/repeat-batches';
import { addDays } from '../../platform/time';
import type { Db } from '../schema/tables';

/** Support can still see that last year's renewal was announced. */
const keepDays = 400;

/** The job. Mail that has not gone out stays until the operator settles it. */
export function forgetOldMail(db: Db, now: Date, closing: AbortSignal): Promise<void> {
  return repeatBatches(closing, (size) =>
    sql`delete from outbox where id = any(array(
      select id from outbox where status = 'sent' and sent_at < ${addDays(now, -keepDays)}
      limit ${size} for update skip locked
    ))`.execute(db),
  );
}
