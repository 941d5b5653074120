import { sql } from 'kysely';
import { anyOf } from '../../platform/database/sql';
import { queueMail } from '../mail/queue-mail';
import type { Db } from '../schema/tables';
import type { Shop } from '../shop';
import { listStaff } from '../staff/staff';
import type { Alarm } from './alarm';
import { recordJobRuns } from './job-runs';
import { readAlarms } from './read-alarms';

/** Reports this replica's jobs, and mails the owners once about each alarm while it lasts. */
export function watchHealth(shop: Shop): Promise<void> {
  return shop.db.transaction().execute(async (tx) => {
    // One replica at a time, or one could forget an alarm that another has just mailed.
    await sql`lock table job_runs in exclusive mode`.execute(tx);
    await recordJobRuns(tx, shop.jobs.states());
    // Word of stalled mail would arrive only when it had stopped being true.
    const alarms = (await readAlarms(tx)).filter(({ job }) => job !== 'mail');
    const raised = anyOf(alarms.map(({ id }) => id));
    await sql`delete from told_alarms where not id = ${raised}`.execute(tx);
    for (const alarm of alarms) await tellOwners(tx, shop, alarm);
  });
}

async function tellOwners(tx: Db, shop: Shop, { id, title, detail, fix }: Alarm): Promise<void> {
  const told = await sql`insert into told_alarms values (${id})
    on conflict do nothing returning id`.execute(tx);
  if (told.rows.length === 0) return;
  shop.log.warn({ alarm: id, detail }, title);
  const owners = (await listStaff(tx)).filter((one) => one.role === 'owner' && !one.isExpired);
  const paragraphs = [
    detail,
    fix,
    { label: 'Open the console', url: `${shop.shopUrl}/console` },
    { note: 'You get this as an owner of the shop. Pass it on to whoever runs its servers.' },
  ];
  const addresses = [...new Set(owners.map(({ email }) => email))].filter(Boolean);
  await queueMail(
    tx,
    shop,
    addresses.map((to) => ({ to, subject: title, paragraphs })),
  );
}
