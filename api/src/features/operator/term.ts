import { badRequest } from '../../platform/http/problem';
import { addDays, formatDay } from '../../platform/time';

export const mostDays = 36_600;

/** How long a gift runs: so many days, or until a day begins in UTC. */
export interface Term {
  days?: number;
  until?: string;
}

export function endOfTerm({ days, until }: Term, start: Date): Date {
  if (days && !until) return checked(addDays(start, days), start);
  if (until && !days) return checked(new Date(until), start);
  throw badRequest('bad-term', 'Give either a number of days or an end date.');
}

function checked(end: Date, start: Date): Date {
  if (end <= start) throw badRequest('bad-term', `Give a date after ${formatDay(start)}.`);
  if (end > addDays(new Date(), mostDays)) {
    throw badRequest('bad-term', 'A licence cannot be paid for more than 100 years ahead.');
  }
  return end;
}
