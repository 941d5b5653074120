import type { CourseEnd, CourseEndRequest } from '@aerodeck/module-kit/domain';

export type AskedEnd = NonNullable<CourseEndRequest['end']>;

const dayFormat = new Intl.DateTimeFormat(undefined, { dateStyle: 'long', timeZone: 'UTC' });

export function ownTimeZone(): string {
  return Intl.DateTimeFormat().resolvedOptions().timeZone;
}

/** The school's day, as its mail gives it, wherever the reader is. */
export function formatCourseDay({ lastDay, timeZone }: AskedEnd): string {
  const day = dayFormat.format(new Date(lastDay));
  return timeZone === ownTimeZone() ? day : `${day} (${timeZone} time)`;
}

export function describeClassEnd(of: { end: CourseEnd | null; shareEnd: boolean }): string {
  if (!of.end) return 'No last day';
  const day = formatCourseDay(of.end);
  return of.shareEnd ? `Last day ${day}` : `Its seats end on different days, the first on ${day}`;
}
