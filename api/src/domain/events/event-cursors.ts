import { sql } from 'kysely';
import { secondsFromNow } from '../../platform/database/sql';
import { lease, type Queue } from '../../platform/jobs/queue';
import { updateRows, type Row } from '../schema/rows';
import type { Db } from '../schema/tables';

type Cursor = Row<'eventCursors'>;

const cursors: Queue = {
  table: 'event_cursors',
  waiting: sql`true`,
  order: sql`id`,
};

/** Does nothing while another replica reads, or if one has in the last so many seconds. */
export async function withCursor(
  db: Db,
  id: Cursor['id'],
  restSeconds: number,
  read: (after: string | undefined, moveTo: (after: string) => Promise<void>) => Promise<void>,
): Promise<void> {
  const isDue = sql`id = ${id} and read_at <= ${secondsFromNow(-restSeconds)}`;
  const held = await lease<Cursor>(db, cursors, isDue);
  if (!held) return;
  try {
    await read(held.row.after ?? undefined, (after) =>
      updateRows(db, 'eventCursors', [id], { after }),
    );
    await updateRows(db, 'eventCursors', [id], { readAt: secondsFromNow(0) });
  } finally {
    await held.release();
  }
}
