import type { Licence, LicenceTerms } from '@aerodeck/shared-domain';
import { sql } from 'kysely';
import { anyOf } from '../../platform/database/sql';
import { addDays } from '../../platform/time';
import { selectRows, type Row } from '../schema/rows';
import type { Db } from '../schema/tables';

export type UsageDay = Row<'usageDays'>;

const keepTotalsDays = 30;
/** After its day's end, so that a request may also be repeated across midnight. */
const keepAnswersDays = 1;

/** Null where there is no limit. */
export function minutesPerDay({ hoursPerDay }: Pick<LicenceTerms, 'hoursPerDay'>): number | null {
  return hoursPerDay === null ? null : Math.round(hoursPerDay * 60);
}

/** Newest first: those that can still hold the answer to a repeated request. */
export function readLatestDays(db: Db, licenceId: string): Promise<UsageDay[]> {
  return selectRows(db, 'usageDays', { licenceId }).orderBy('endsAt', 'desc').limit(3).execute();
}

/** Call it with the licence's row locked. */
export async function saveUsageDay(db: Db, day: UsageDay): Promise<void> {
  const total = { minutes: day.minutes, answers: JSON.stringify(day.answers) };
  await db
    .insertInto('usageDays')
    .values({ ...day, ...total })
    .onConflict((known) => known.columns(['licenceId', 'endsAt']).doUpdateSet(total))
    .execute();
}

/** Reads the present day of each of the licences, and gives a function that describes it. */
export async function readUseToday(
  db: Db,
  ids: readonly string[],
  now: Date,
): Promise<(licence: Pick<Licence, 'id' | 'terms'>) => Licence['useToday']> {
  const days = await selectRows(db, 'usageDays', { licenceId: ids })
    .where('endsAt', '>', now)
    .orderBy('endsAt')
    .execute();
  const today = new Map(days.map((day) => [day.licenceId, day]));
  return ({ id, terms }) => {
    const allowance = terms && minutesPerDay(terms);
    if (allowance === null) return null;
    const day = today.get(id);
    return { minutes: day?.minutes ?? 0, allowance, resetsAt: day?.endsAt.toISOString() ?? null };
  };
}

/** The job. */
export async function forgetOldUsage(db: Db, now: Date): Promise<void> {
  await db.deleteFrom('usageDays').where('endsAt', '<=', addDays(now, -keepTotalsDays)).execute();
  await db
    .updateTable('usageDays')
    .set({ answers: '{}' })
    .where('endsAt', '<=', addDays(now, -keepAnswersDays))
    .where(sql<boolean>`answers <> '{}'`)
    .execute();
}

/** A seat that was only held goes on, and today's total is its allowance, so that stays. */
export async function eraseUsage(
  db: Db,
  { ownedIds, heldIds }: Record<'ownedIds' | 'heldIds', readonly string[]>,
  now: Date,
): Promise<void> {
  await sql`delete from usage_days where licence_id = ${anyOf(ownedIds)}
    or (licence_id = ${anyOf(heldIds)} and ends_at <= ${now})`.execute(db);
}
