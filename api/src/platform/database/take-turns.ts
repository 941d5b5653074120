import { setTimeout as sleep } from 'node:timers/promises';
import { sql, type Kysely, type Transaction } from 'kysely';
import { ProblemError } from '../http/problem';

const lockNotAvailable = '55P03';
// An erasure edits what is kept about others, whom it has not locked. The server undoes the loser.
const deadlock = '40P01';

/**
 * Runs a transaction that begins by taking locks. While another holds one, it gives its connection
 * back and tries again from the start, so those who wait cannot use up the pool.
 */
export async function inTurn<Tables, Result>(
  db: Kysely<Tables>,
  work: (tx: Transaction<Tables>) => Promise<Result>,
  patienceMs = 120_000,
): Promise<Result> {
  const giveUpAt = Date.now() + patienceMs;
  for (let pauseMs = 10; ; pauseMs = Math.min(2 * pauseMs, 400)) {
    try {
      return await db.transaction().execute(async (tx) => {
        await sql`set local lock_timeout = '5ms'`.execute(tx);
        return work(tx);
      });
    } catch (cause) {
      const { code } = cause as { code?: string };
      if (code !== lockNotAvailable && code !== deadlock) throw cause;
      if (Date.now() >= giveUpAt) {
        const detail = 'Another change to this account is under way. Please try again in a minute.';
        throw new ProblemError(503, 'busy', detail, { cause });
      }
    }
    await sleep(pauseMs * (0.5 + Math.random()));
  }
}

/** The transaction has its locks, and from here on waits for a row rather than start again. */
export async function keepTurn<Tables>(tx: Transaction<Tables>): Promise<void> {
  await sql`set local lock_timeout = 0`.execute(tx);
}

/** Locks what has no row yet. */
export async function lockName<Tables>(tx: Transaction<Tables>, name: string): Promise<void> {
  await sql`select pg_advisory_xact_lock_shared(1, hashtext(${name}) & 1023),
    pg_advisory_xact_lock(hashtextextended(${name}, 0))`.execute(tx);
}

/** The server has room for only so many locks, so this takes each name's whole group, one of 1,024. */
export async function lockNames<Tables>(tx: Transaction<Tables>, names: string[]): Promise<void> {
  await sql`
    select pg_advisory_xact_lock(1, slot) from (
      select distinct hashtext(name) & 1023 as slot from unnest(${names}::text[]) as name order by slot
    ) as slots
  `.execute(tx);
}
