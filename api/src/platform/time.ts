export const dayMs = 24 * 60 * 60 * 1000;

/** The day in UTC, as YYYY-MM-DD. */
export function utcDay(time: Date): string {
  return time.toISOString().slice(0, 10);
}

export function addDays(date: Date, days: number): Date {
  return new Date(date.getTime() + days * dayMs);
}

/** The last UTC day on which something works: what ends at midnight ends with the day before. */
export function formatLastDay(end: Date): string {
  return formatDay(new Date(end.getTime() - 1));
}

// `toLocaleDateString` would make one for each of a school's 5,000 seats.
const dayFormat = new Intl.DateTimeFormat('en-GB', { dateStyle: 'long', timeZone: 'UTC' });

/** The UTC day, as in `14 March 2027`. */
export function formatDay(date: Date): string {
  return dayFormat.format(date);
}

/** Writes days as `2027-03-14`, as they fall in a time zone. */
export function daysIn(timeZone = 'UTC'): Record<'day' | 'lastDay', (time: Date) => string> {
  // Swedish has ISO's order and dashes.
  const format = new Intl.DateTimeFormat('sv-SE', { dateStyle: 'short', timeZone });
  return { day: (time) => format.format(time), lastDay: (end) => format.format(end.getTime() - 1) };
}

/** When an ISO day is over in a time zone. Some days have no midnight, so it is searched for. */
export function endOfDay(isoDay: string, timeZone: string): Date {
  const { day } = daysIn(timeZone);
  const quarterHourMs = 15 * 60 * 1000;
  let time = new Date(isoDay);
  while (day(time) <= isoDay) time = new Date(time.getTime() + quarterHourMs);
  return time;
}

/** When the day that a moment falls on is over in a time zone. */
export function nextMidnight(time: Date, timeZone: string): Date {
  return endOfDay(daysIn(timeZone).day(time), timeZone);
}

export function isTimeZone(name: string): boolean {
  try {
    return Boolean(daysIn(name));
  } catch {
    return false;
  }
}
