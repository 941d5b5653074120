import { sql } from 'kysely';
import type { Database } from '../../domain/schema/open-database';
import type { Db } from '../../domain/schema/tables';
import { secondsFromNow } from '../../platform/database/sql';

interface VersionName {
  module: string;
  version: string;
}

const keptSeconds = 8 * 86_400;

/** Counts a visitor once for a version, however often they report. A failure is never unsaid. */
export async function recordModuleLoad(
  { db }: Database,
  { module, version, failed }: VersionName & { failed: boolean },
  visitor: string,
): Promise<void> {
  const now = sql<Date>`now()`;
  const times = { seenAt: now, ...(failed && { failedAt: now }) };
  await db
    .insertInto('moduleLoads')
    .values({ module, version, visitor, ...times })
    .onConflict((conflict) => conflict.columns(['module', 'version', 'visitor']).doUpdateSet(times))
    .execute();
}

export async function countModuleLoads(
  db: Db,
  { module, version }: VersionName,
  since: Date,
): Promise<{ visitors: number; failures: number }> {
  return db
    .selectFrom('moduleLoads')
    .select([
      sql<number>`count(*)::integer`.as('visitors'),
      sql<number>`(count(*) filter (where failed_at >= ${since}))::integer`.as('failures'),
    ])
    .where('module', '=', module)
    .where('version', '=', version)
    .where('seenAt', '>=', since)
    .executeTakeFirstOrThrow();
}

export async function forgetOldModuleLoads(db: Db): Promise<void> {
  await db.deleteFrom('moduleLoads').where('seenAt', '<', secondsFromNow(-keptSeconds)).execute();
}
