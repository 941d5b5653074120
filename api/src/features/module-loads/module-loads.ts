import type { VersionName } from '@aerodeck/federation/release';
import { sql } from 'kysely';
import type { Db } from '../../domain/schema/tables';
import { secondsFromNow } from '../../platform/database/sql';

/** Who sent a report. Both are keyed hashes. */
export interface Sender {
  visitor: string;
  network: string;
}

const keptSeconds = 8 * 86_400;
/** Room for a class behind one router. A cookie costs nothing to make up. */
const visitorsPerNetwork = 250;

/** The sender, as one last visitor if their network has had its share of them. */
export async function admitSender(db: Db, name: VersionName, sender: Sender): Promise<Sender> {
  const { others, isKnown } = await db
    .selectFrom('moduleLoads')
    .select([
      sql<number>`count(*)::integer`.as('others'),
      sql<boolean | null>`bool_or(visitor = ${sender.visitor})`.as('isKnown'),
    ])
    .where((row) => row.and({ ...name, network: sender.network }))
    .executeTakeFirstOrThrow();
  return isKnown || others < visitorsPerNetwork ? sender : { ...sender, visitor: sender.network };
}

/** Counts a visitor once for a version, however often they report. A failure is never unsaid. */
export async function recordModuleLoad(
  db: Db,
  name: VersionName,
  sender: Sender,
  failed: boolean,
): Promise<void> {
  const now = sql<Date>`now()`;
  const times = { seenAt: now, ...(failed && { failedAt: now }) };
  await db
    .insertInto('moduleLoads')
    .values({ ...name, ...sender, ...times })
    .onConflict((conflict) => conflict.columns(['module', 'version', 'visitor']).doUpdateSet(times))
    .execute();
}

/** A network has failed if any of its visitors has, so good reports hide nothing. */
export async function countModuleLoads(
  db: Db,
  name: VersionName,
  since: Date,
  unit: keyof Sender,
): Promise<{ visitors: number; failures: number }> {
  const count = sql`count(distinct ${sql.ref(unit)})`;
  return db
    .selectFrom('moduleLoads')
    .select([
      sql<number>`${count}::integer`.as('visitors'),
      sql<number>`(${count} filter (where failed_at >= ${since}))::integer`.as('failures'),
    ])
    .where((row) => row.and(name))
    .where('seenAt', '>=', since)
    .executeTakeFirstOrThrow();
}

/** The visitors of the networks on which the version has not failed. */
export async function countUnharmed(db: Db, name: VersionName, since: Date): Promise<number> {
  const loads = db.selectFrom('moduleLoads').where((row) => row.and(name));
  const harmed = loads.select('network').where('failedAt', '>=', since);
  const { count } = await loads
    .select(sql<number>`count(*)::integer`.as('count'))
    .where('seenAt', '>=', since)
    .where('network', 'not in', harmed)
    .executeTakeFirstOrThrow();
  return count;
}

export async function forgetOldModuleLoads(db: Db): Promise<void> {
  const cutoff = secondsFromNow(-keptSeconds);
  await db.deleteFrom('moduleLoads').where('seenAt', '<', cutoff).execute();
  await db.deleteFrom('moduleErrors').where('seenAt', '<', cutoff).execute();
}
