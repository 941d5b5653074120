import { sql } from 'kysely';
import { anyOf, secondsFromNow } from '../../platform/database/sql';
import type { Db } from '../schema/tables';

// The limits are per address and in the database, so they hold across callers and replicas.
const pauseSeconds = 10 * 60;
const timesADay = 3;
const daySeconds = 24 * 60 * 60;

/** Looks at no licence, so that not even its duration tells whether the address has any. */
export async function noteKeyRequest(db: Db, email: string): Promise<void> {
  await sql`insert into key_requests as earlier (email) values (${email})
    on conflict (email) do update set asked_at = now(), times = earlier.times + 1, waiting = true
    where earlier.asked_at < ${secondsFromNow(-pauseSeconds)} and earlier.times < ${timesADay}
  `.execute(db);
}

/** The address of the oldest waiting request. Answer it in the same transaction. */
export async function takeKeyRequest(db: Db): Promise<string | undefined> {
  const { rows } = await sql<{
    email: string;
  }>`update key_requests set waiting = false where email = (
    select email from key_requests where waiting order by asked_at limit 1 for update skip locked
  ) returning email`.execute(db);
  return rows[0]?.email;
}

export async function forgetKeyRequests(db: Db, emails: string[]): Promise<void> {
  await db.deleteFrom('keyRequests').where('email', '=', anyOf(emails)).execute();
}

export async function forgetOldKeyRequests(db: Db): Promise<void> {
  await db.deleteFrom('keyRequests').where('askedAt', '<', secondsFromNow(-daySeconds)).execute();
}
