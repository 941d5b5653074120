import { randomUUID } from 'node:crypto';
import { sql, type Generated, type QueryExecutorProvider, type RawBuilder } from 'kysely';
import { secondsFromNow } from '../database/sql';
import { describeError } from '../describe-error';
import type { Pace } from './scheduler';

/** The columns of a table whose rows are work to do. They follow the database's clock. */
export interface QueueColumns {
  attempts: Generated<number>;
  retryAt: Generated<Date | null>;
  lastError: string | null;
  leaseOwner: string | null;
  leasedUntil: Date | null;
}

export interface Queue {
  table: string;
  /** Holds for the rows that are not done. */
  waiting: RawBuilder<unknown>;
  order: RawBuilder<unknown>;
  leaseSeconds?: number;
}

interface Lease<Row> {
  row: Row;
  /** With an error, the row is tried again in 1, 2, 4 ... seconds, and at most five minutes. */
  release(error?: string): Promise<void>;
}

/**
 * Takes the first such row that nobody is working on. A lease is not a lock, so no transaction stays
 * open while another service is called. It is renewed while its process lives, and only its owner
 * can end it.
 */
export async function lease<Row>(
  db: QueryExecutorProvider,
  { table, order, leaseSeconds = 30 }: Queue,
  which: RawBuilder<unknown>,
): Promise<Lease<Row> | undefined> {
  const [rows, owner] = [sql.table(table), randomUUID()];
  const renewal = sql`leased_until = ${secondsFromNow(leaseSeconds)}`;
  const [row] = (
    await sql<Row & { id: string }>`
      update ${rows} set lease_owner = ${owner}, ${renewal} where id = (
        select id from ${rows} where ${which} and (leased_until is null or leased_until < now())
        order by ${order} limit 1 for no key update skip locked
      ) returning *
    `.execute(db)
  ).rows;
  if (!row) return undefined;
  const set = (change: RawBuilder<unknown>): Promise<unknown> =>
    sql`update ${rows} set ${change} where id = ${row.id} and lease_owner = ${owner}`.execute(db);
  const timer = setInterval(() => void set(renewal).catch(() => {}), 10_000).unref();
  return {
    row,
    async release(error) {
      clearInterval(timer);
      const failure = sql`, last_error = ${error}, attempts = attempts + 1,
        retry_at = now() + make_interval(secs => least(2 ^ least(attempts, 9), 300))`;
      await set(sql`lease_owner = null, leased_until = null ${error ? failure : sql``}`);
    },
  };
}

interface Worker<Row> {
  /** Marks the row as done, or throws. */
  work(row: Row): Promise<void>;
  report(id: string, failure: { attempts: number; error: string }): void;
  /** Whether the other rows are not worth trying after this error. */
  stopsAll?(error: unknown): boolean;
  /** How long the next row waits for this one. Until it is done, unless set. */
  pace?: Pace;
  most?: number;
}

/** Works on the rows that are due. One that fails blocks no other, and waits for another run. */
export async function drain<Row extends { id: string; attempts: number }>(
  db: QueryExecutorProvider,
  queue: Queue,
  closing: AbortSignal,
  { work, report, stopsAll, pace = (one) => one, most = Infinity }: Worker<Row>,
): Promise<void> {
  const startedAt = performance.now();
  let left = most;
  while (left-- > 0 && !closing.aborted) {
    const start = secondsFromNow((startedAt - performance.now()) / 1000);
    const due = sql`retry_at <= case when attempts = 0 then now() else ${start} end`;
    const held = await lease<Row>(db, queue, sql`${queue.waiting} and ${due}`);
    if (!held) return;
    await pace(
      work(held.row).then(
        () => held.release(),
        (cause: unknown) => {
          const error = describeError(cause);
          report(held.row.id, { attempts: held.row.attempts + 1, error });
          if (stopsAll?.(cause)) left = 0;
          return held.release(error);
        },
      ),
    );
  }
}

/** Makes a row that has failed due at once. */
export async function retryNow(db: QueryExecutorProvider, queue: Queue, id: string): Promise<void> {
  await sql`update ${sql.table(queue.table)} set retry_at = now() where id = ${id}`.execute(db);
}

/** `waiting` has not been tried yet. `failing` has, and will be again. */
export type QueueLength = Record<'waiting' | 'failing', number>;

export async function measureQueue(db: QueryExecutorProvider, queue: Queue): Promise<QueueLength> {
  const { rows } = await sql<QueueLength>`
    select count(*) filter (where last_error is null) as waiting, count(last_error) as failing
    from ${sql.table(queue.table)} where ${queue.waiting}
  `.execute(db);
  return rows[0] as QueueLength;
}
