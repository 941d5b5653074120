/** UTC days, such as `2027-03-14`. Both count. */
export interface Period {
  from: string;
  to: string;
}

const dayLength = 86_400_000;

export const dayOf = (time: number): string => new Date(time).toISOString().slice(0, 10);

export function daysIn({ from, to }: Period): number {
  return (Date.parse(to) - Date.parse(from)) / dayLength + 1;
}

/** The periods that have a name. `today` is the shop's, whose clock may not be the browser's. */
export function namedPeriods(today: string): (Period & { name: string })[] {
  const now = new Date(today);
  const [year, month] = [now.getUTCFullYear(), now.getUTCMonth()];
  const last = (days: number): string => dayOf(now.getTime() - (days - 1) * dayLength);
  const day = (inMonth: number, date: number): string => dayOf(Date.UTC(year, inMonth, date));
  return [
    { name: 'Last 7 days', from: last(7), to: today },
    { name: 'Last 30 days', from: last(30), to: today },
    { name: 'Last 90 days', from: last(90), to: today },
    { name: 'Last 12 months', from: day(month - 11, 1), to: today },
    { name: 'This month', from: day(month, 1), to: today },
    { name: 'Last month', from: day(month - 1, 1), to: day(month, 0) },
    { name: 'This year', from: day(0, 1), to: today },
    { name: 'Last year', from: day(-12, 1), to: day(0, 0) },
  ];
}

export function formatPeriod({ from, to }: Period): string {
  const format = new Intl.DateTimeFormat(undefined, { dateStyle: 'long', timeZone: 'UTC' });
  return format.formatRange(new Date(from), new Date(to));
}
