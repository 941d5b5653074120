/** The same day and time some UTC months later, or the last day of a month that is too short. */
export function addMonths(date: Date, months: number): Date {
  const result = new Date(date);
  result.setUTCMonth(result.getUTCMonth() + months);
  if (result.getUTCDate() !== date.getUTCDate()) result.setUTCDate(0);
  return result;
}

/** Completed UTC calendar months since support ended: what a catch-up charges for. */
export function monthsLapsed(supportEnded: Date, now: Date): number {
  const months =
    (now.getUTCFullYear() - supportEnded.getUTCFullYear()) * 12 +
    (now.getUTCMonth() - supportEnded.getUTCMonth());
  return Math.max(0, addMonths(supportEnded, months) > now ? months - 1 : months);
}
