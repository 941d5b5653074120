import type { CourseEnd, CourseEndRequest, RosterPreview } from '@aerodeck/shared-domain';
import { sql } from 'kysely';
import { spellClass } from '../../domain/licences/class-names';
import { firstCourseEnd, shareCourseEnd } from '../../domain/licences/course-ends';
import { holdersFingerprint } from '../../domain/licences/holders';
import type { Shop } from '../../domain/shop';
import { badRequest } from '../../platform/http/problem';
import { addDays, daysIn, endOfDay, formatDay } from '../../platform/time';

type Class = NonNullable<RosterPreview['joins']> & { fingerprint: string };

/** The class that an owner means by a name, if it has students whose course is not over. */
export async function readClass(
  shop: Shop,
  ownerId: string,
  typed: string | undefined,
): Promise<Class | undefined> {
  if (!typed) return undefined;
  const name = await spellClass(shop.db, ownerId, typed);
  const found = await shop.db
    .selectFrom('licences')
    .select([sql<number>`count(*)`.as('seats'), holdersFingerprint.as('fingerprint')])
    .select([firstCourseEnd.as('end'), shareCourseEnd.as('shareEnd')])
    .where('ownerId', '=', ownerId)
    .where('className', '=', name)
    .where(sql<boolean>`coalesce(course_ends_at > ${shop.now()}, true)`)
    .executeTakeFirstOrThrow();
  return found.seats > 0 ? { name, ...found } : undefined;
}

const mostYears = 5;

export function readCourseEnd(asked: CourseEndRequest['end'], now: Date): CourseEnd | null {
  if (!asked) return null;
  const { lastDay, timeZone } = asked;
  const { day } = daysIn(timeZone);
  if (lastDay < day(now)) {
    const today = formatDay(new Date(day(now)));
    throw badRequest(
      'invalid-request',
      `That last day has passed: today is ${today} in ${timeZone}.`,
    );
  }
  if (lastDay > day(addDays(now, mostYears * 366))) {
    throw badRequest('invalid-request', `Choose a last day within the next ${mostYears} years.`);
  }
  return { lastDay, timeZone, endsAt: endOfDay(lastDay, timeZone).toISOString() };
}
