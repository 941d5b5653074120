import { sql } from 'kysely';
import { z } from 'zod';
import { secondsFromNow } from '../../platform/database/sql';
import type { Queue } from '../../platform/jobs/queue';
import type { PaddleEvent } from '../../vendors/paddle/entities';
import { insertAll, updateRows } from '../schema/rows';
import type { Db } from '../schema/tables';

export const eventQueue: Queue = {
  table: 'events',
  waiting: sql`applied_at is null`,
  order: sql`attempts, occurred_at`,
};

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
  await updateRows(db, 'events', ids, { body: '{}', lastError: null });
}
