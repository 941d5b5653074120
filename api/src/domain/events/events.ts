import { sql } from 'kysely';
import { z } from 'zod';
import { secondsFromNow } from '../../platform/database/sql';
import type { Queue } from '../../platform/jobs/queue';
import { repeatBatches } from '../../platform/jobs/repeat-batches';
import { addDays } from '../../platform/time';
import type { PaddleEvent } from '../../vendors/paddle/entities';
import { insertAll, updateRows } from '../schema/rows';
import type { Db } from '../schema/tables';

export const eventQueue: Queue = {
  table: 'events',
  waiting: sql`applied_at is null`,
  order: sql`attempts, occurred_at`,
};

/** As long as Paddle keeps them. */
const keepBodiesDays = 90;

const subjectSchema = z.object({ id: z.string().regex(/^\w{1,100}$/) });

/** Keeps each event once. One that changes nothing here counts as applied. */
export async function storeEvents(
  db: Db,
  events: readonly PaddleEvent[],
  isHandled: (event: PaddleEvent) => boolean,
): Promise<void> {
  const rows = events.map((event) => ({
    id: event.event_id,
    type: event.event_type,
    subjectId: subjectSchema.safeParse(event.data).data?.id,
    occurredAt: event.occurred_at,
    body: JSON.stringify(event),
    appliedAt: isHandled(event) ? null : secondsFromNow(0),
  }));
  await insertAll(db, 'events', rows, { skipKnown: true });
}

/** The row stays, so that Paddle's next delivery of the event is known for a duplicate. */
export async function markEventDone(db: Db, id: string): Promise<void> {
  await updateRows(db, 'events', [id], { appliedAt: secondsFromNow(0), lastError: null });
}

export async function eraseEvents(db: Db, ids: string[]): Promise<void> {
  await updateRows(db, 'events', ids, { body: '{}', lastError: null, isTrimmed: true });
}

/**
 * The job. An old event keeps only its ids: its own, by which a repeat is known however late it
 * comes, and that of Paddle's customer, which an erasure names.
 */
export function trimOldEvents(db: Db, now: Date, closing: AbortSignal): Promise<void> {
  return repeatBatches(closing, (size) =>
    sql`update events set is_trimmed = true, body = json_strip_nulls(json_build_object(
      'event_id', id, 'event_type', type, 'occurred_at', occurred_at, 'data', json_build_object(
        'id', subject_id, 'customer_id', substring(body from '"customer_id":\\s*"(\\w+)"')
      )
    ))::text where id = any(array(
      select id from events where applied_at is not null and not is_trimmed
        and occurred_at < ${addDays(now, -keepBodiesDays)}
      limit ${size} for update skip locked
    ))`.execute(db),
  );
}
