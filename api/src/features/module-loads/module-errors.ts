import { createHash } from 'node:crypto';
import type { VersionName } from '@aerodeck/federation/release';
import { sql, type RawBuilder } from 'kysely';
import { z } from 'zod';
import type { Db } from '../../domain/schema/tables';
import type { Sender } from './module-loads';
import type { ReadError } from './read-error';

export const moduleErrorSchema = z.object({
  version: z.string(),
  message: z.string(),
  visitors: z.int(),
  stack: z.string(),
});
export type ModuleError = z.infer<typeof moduleErrorSchema>;

const limits = { errorsPerVersion: 100, errorsPerNetwork: 10, sendersPerError: 1000, listed: 500 };

/** By networks first: one sender can make up any number of visitors. */
const commonestFirst = sql`cardinality(networks) desc, cardinality(visitors) desc, seen_at desc`;

/** Adds the sender to the error with this message and place, and keeps the version within bounds. */
export async function recordModuleError(
  db: Db,
  name: VersionName,
  { visitor, network }: Sender,
  { message, place, stack }: ReadError,
): Promise<void> {
  const fingerprint = createHash('sha256').update(`${message}\n${place}`).digest('base64url');
  const seenAt = sql<Date>`now()`;
  const senders = { visitors: [visitor], networks: [network] };
  await db
    .insertInto('moduleErrors')
    .values({ ...name, fingerprint, message, stack, ...senders, seenAt })
    .onConflict((conflict) =>
      conflict.columns(['module', 'version', 'fingerprint']).doUpdateSet({
        visitors: including('visitors', visitor),
        networks: including('networks', network),
        seenAt,
      }),
    )
    .execute();

  // The rarest go, and never the one just reported, so a full table still takes a new error.
  const others = db
    .selectFrom('moduleErrors')
    .select('fingerprint')
    .where((row) => row.and(name))
    .where('fingerprint', '!=', fingerprint)
    .orderBy(commonestFirst);
  const firstReportedHere = others.where(sql`networks[1]`, '=', network);
  for (const surplus of [
    firstReportedHere.offset(limits.errorsPerNetwork - 1),
    others.offset(limits.errorsPerVersion - 1),
  ]) {
    await db
      .deleteFrom('moduleErrors')
      .where((row) => row.and(name))
      .where('fingerprint', 'in', surplus)
      .execute();
  }
}

function including(column: 'visitors' | 'networks', hash: string): RawBuilder<string[]> {
  const list = sql.ref(`moduleErrors.${column}`);
  return sql`case when ${hash} = any(${list}) or cardinality(${list}) >= ${limits.sendersPerError}
    then ${list} else array_append(${list}, ${hash}) end`;
}

/** The errors of a module or of one version, the commonest first. */
export function listModuleErrors(
  db: Db,
  name: Pick<VersionName, 'module'> | VersionName,
  since = new Date(0),
): Promise<ModuleError[]> {
  return db
    .selectFrom('moduleErrors')
    .select(['version', 'message', sql<number>`cardinality(visitors)`.as('visitors'), 'stack'])
    .where((row) => row.and(name))
    .where('seenAt', '>=', since)
    .orderBy(commonestFirst)
    .limit(limits.listed)
    .execute();
}
