import { sql } from 'kysely';
import { secondsFromNow } from '../../platform/database/sql';
import { formatDay } from '../../platform/time';
import { recipientRejected } from '../../vendors/smtp/smtp';
import type { Db } from '../schema/tables';
import { keyAlarms, type Alarm } from './alarm';
import { isStalled, patienceSeconds } from './job-runs';
import { isInUse } from './paddle-keys';

interface Stall {
  name: string;
  goodAt: Date;
  lastError: string | null;
}

const restart = 'Mend what the error or the log names. If there is none, restart the replicas.';

/** The jobs that customers wait for: what is wrong, and what to do. */
const urgentJobs: Record<string, [title: string, fix: string]> = {
  events: ['Payments are not being delivered', restart],
  recovery: [
    'Paddle’s events are not being read',
    'Check Paddle’s status page, and run “aerodeck doctor”.',
  ],
  subscriptions: ['Subscriptions are not being updated at Paddle', restart],
  mail: [
    'Mail is not being sent',
    'Check SMTP_URL and MAIL_FROM with “aerodeck doctor --mail-to <address>”.',
  ],
};

/** What needs the operator, urgent things first. It reads only the database, so replicas agree. */
export async function readAlarms(db: Db): Promise<Alarm[]> {
  const jobs = await db
    .selectFrom('jobRuns')
    .selectAll()
    .where(isStalled)
    .orderBy('name')
    .execute();
  const watcher = jobs.find(({ name }) => name === 'health');
  if (watcher) return [notRunning(watcher)];

  const keys = await db
    .selectFrom('paddleKeys')
    .selectAll()
    .select(secondsFromNow(0).as('now'))
    .where(isInUse)
    .execute();
  const stalls = [...jobs.filter(({ name }) => name !== 'mail'), ...(await stalledMail(db))];
  return [
    ...keys.flatMap((key) => keyAlarms(key, key.fingerprint, key.now)),
    ...stalls.map(stalled),
    ...(await failingEvents(db)),
  ].sort((one, other) => Number(other.urgent) - Number(one.urgent));
}

/** A run of the mail job may rightly take an hour, or end well with nothing sent. The outbox tells. */
async function stalledMail(db: Db): Promise<Stall[]> {
  const lately = secondsFromNow(-patienceSeconds);
  const { rows } = await sql<Stall>`
    select 'mail' as name, min(created_at) as good_at, max(last_error) as last_error from outbox
    where status = 'waiting' and strpos(coalesce(last_error, ''), ${recipientRejected}) = 0
    having case when min(created_at) < ${lately}
      then not exists (select from outbox where sent_at > ${lately})
    end`.execute(db);
  return rows;
}

/** The job ends well even when every event fails. Ten attempts take about nine minutes. */
async function failingEvents(db: Db): Promise<Alarm[]> {
  const failing = await db
    .selectFrom('events')
    .select('id')
    .where('appliedAt', 'is', null)
    .where('attempts', '>=', 10)
    .limit(1)
    .execute();
  return failing.map(() => ({
    id: 'events-failing',
    code: 'events-failing',
    job: 'events',
    urgent: true,
    title: 'Some of Paddle’s events cannot be applied',
    detail: 'A payment may not have been delivered, or a refund not taken back.',
    fix: 'Read the errors in the console’s inbox, or in “aerodeck backlog list failed-events”.',
  }));
}

function stalled({ name, goodAt, lastError }: Stall): Alarm {
  const [title, fix] = urgentJobs[name] ?? [`The background job “${name}” has stalled`, restart];
  const error = lastError ? ` The last error: ${lastError}` : '';
  const detail = `The job has got nothing done since ${formatMoment(goodAt)}.${error}`;
  const urgent = name in urgentJobs;
  return { id: `job-stalled:${name}`, code: 'job-stalled', job: name, urgent, title, detail, fix };
}

function notRunning({ goodAt }: Stall): Alarm {
  return {
    id: 'jobs-not-running',
    code: 'jobs-not-running',
    job: null,
    urgent: false,
    title: 'No server is doing the background work',
    detail: `The last one reported at ${formatMoment(goodAt)}.`,
    fix: 'Start “aerodeck serve”, or restart it.',
  };
}

function formatMoment(date: Date): string {
  return `${date.toISOString().slice(11, 16)} UTC on ${formatDay(date)}`;
}
