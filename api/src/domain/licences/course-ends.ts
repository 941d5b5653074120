import type { CourseEnd } from '@aerodeck/shared-domain';
import { sql } from 'kysely';
import { formatDay, formatLastDay } from '../../platform/time';
import { updateRows, type Row } from '../schema/rows';
import type { Locked } from '../schema/tables';
import { licenceState, type LicenceRow } from './licence-state';

// The end is kept on each seat, and leaves it with its holder. So it is always what that student
// was told, and no later class of the same name, merge or import can come under it.

type Columns = Pick<Row<'licences'>, 'courseLastDay' | 'courseTimeZone' | 'courseEndsAt'>;

export function courseEndOf(seat: Columns): CourseEnd | null {
  const { courseLastDay: lastDay, courseTimeZone: timeZone, courseEndsAt: endsAt } = seat;
  return lastDay && timeZone && endsAt ? { lastDay, timeZone, endsAt: endsAt.toISOString() } : null;
}

/** An aggregate over `licences`: the first of their courses' ends. */
export const firstCourseEnd = sql<CourseEnd | null>`(array_agg(
  json_build_object(
    'lastDay', course_last_day, 'timeZone', course_time_zone,
    'endsAt', to_char(course_ends_at at time zone 'UTC', 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"')
  ) order by course_ends_at
) filter (where course_ends_at is not null))[1]`;

/** An aggregate over `licences`: false if they differ in their course's end, or in having one. */
export const shareCourseEnd = sql<boolean>`count(distinct coalesce(course_ends_at, 'infinity')) = 1`;

/** Tell the holders in the same transaction. */
export async function setCourseEnd(
  tx: Locked,
  ids: readonly string[],
  end: CourseEnd | null,
  now: Date,
): Promise<void> {
  await updateRows(tx, 'licences', ids, {
    courseLastDay: end?.lastDay ?? null,
    courseTimeZone: end?.timeZone ?? null,
    courseEndsAt: end && new Date(end.endsAt),
    courseToldAt: end && now,
  });
}

/** As in `30 June 2027`. */
export function formatCourseDay({ lastDay }: CourseEnd): string {
  return formatDay(new Date(lastDay));
}

/** What every mail to a student says about the end of their course. */
export function explainCourseEnd(
  seat: LicenceRow,
  className: string,
  end: CourseEnd,
  now: Date,
): string {
  const day = `${formatCourseDay(end)} (${end.timeZone} time)`;
  const opening = `The last day of ${className} is ${day}.`;
  const { endsAt } = licenceState(seat, now);
  const runsOut = (!seat.renews || seat.periodRefunded) && endsAt < new Date(end.endsAt);
  return runsOut
    ? `${opening} Unless it is renewed, your seat of ${seat.title} works only until ${formatLastDay(endsAt)}.`
    : `${opening} After that day your seat goes back, and its key stops working.`;
}
