import { sql } from 'kysely';
import { anyOf, secondsFromNow } from '../../platform/database/sql';
import type { JobState } from '../../platform/jobs/scheduler';
import type { Db } from '../schema/tables';

/** How long past its turn a job may go without getting its work done. */
export const patienceSeconds = 600;

export const isStalled = sql<boolean>`good_at + make_interval(secs => patience_seconds) < now()`;

/** Adds one replica's account of its jobs. A job is well as long as any replica gets it done. */
export async function recordJobRuns(tx: Db, states: JobState[]): Promise<void> {
  const rows = states.map(({ name, everyMs, idleMs, error }) => ({
    name,
    idle: idleMs === null ? null : idleMs / 1000,
    patience: patienceSeconds + Math.ceil(everyMs / 1000),
    error,
  }));
  const reported = sql`jsonb_to_recordset(${JSON.stringify(rows)}::text::jsonb)
    as reported (name text, idle float8, patience integer, error text)`;
  // After a time in which no server ran, every job gets a fresh start.
  const longAgo = secondsFromNow(-patienceSeconds / 2);
  await sql`delete from job_runs where not name = ${anyOf(states.map(({ name }) => name))}
      or exists (select from job_runs where name = 'health' and good_at < ${longAgo})`.execute(tx);
  await sql`insert into job_runs (name, good_at, patience_seconds)
      select name, now(), patience from ${reported} on conflict do nothing`.execute(tx);
  await sql`update job_runs set patience_seconds = patience, last_error = error,
        good_at = greatest(good_at, now() - make_interval(secs => case
          when reported.name = 'health' then 0 else idle
        end))
      from ${reported} where reported.name = job_runs.name`.execute(tx);
}
