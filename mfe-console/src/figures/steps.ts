import { dayOf, daysIn, type Period } from './periods';
import type { Sales, Takings } from './sales';

export type Unit = 'day' | 'month' | 'year';

/** One bar of a chart. */
export interface Step extends Takings {
  /** The start of an ISO day: `2027-03-14`, `2027-03` or `2027`. */
  key: string;
  /** At its end. Null for one that has not begun. */
  mrr: number | null;
}

export const unitNames = { day: 'Day', month: 'Month', year: 'Year' };

const keyLengths = { day: 10, month: 7, year: 4 };

/** The units that give few enough bars to draw. */
export function unitsFor(period: Period): Unit[] {
  const days = daysIn(period);
  if (days <= 731) return ['day', 'month', 'year'];
  return days <= 7305 ? ['month', 'year'] : ['year'];
}

export function chooseUnit(period: Period, wanted: string | null): Unit {
  const days = daysIn(period);
  const usual = days <= 92 ? 'day' : days <= 1827 ? 'month' : 'year';
  return unitsFor(period).find((unit) => unit === wanted) ?? usual;
}

function* keysOf({ from, to }: Period, unit: Unit): Generator<string> {
  const time = new Date(from.slice(0, keyLengths[unit]));
  while (time.getTime() <= Date.parse(to)) {
    yield dayOf(time.getTime()).slice(0, keyLengths[unit]);
    if (unit === 'day') time.setUTCDate(time.getUTCDate() + 1);
    else time.setUTCMonth(time.getUTCMonth() + (unit === 'month' ? 1 : 12));
  }
}

type Series = Pick<Sales, 'from' | 'to' | 'today' | 'days' | 'mrrBefore' | 'mrrDays'>;

/** The API lists only the days on which something happened. A chart needs the others too. */
export function stepsOf(figures: Series, unit: Unit): Step[] {
  const keyOf = (day: string): string => day.slice(0, keyLengths[unit]);
  const changes = new Map(figures.mrrDays.map(({ day, mrr }) => [keyOf(day), mrr]));
  const steps = new Map<string, Step>();
  let mrr = figures.mrrBefore;
  for (const key of keysOf(figures, unit)) {
    mrr = changes.get(key) ?? mrr;
    const nothing = { sales: 0, refunded: 0, chargedBack: 0, net: 0 };
    steps.set(key, { key, ...nothing, mrr: key > figures.today ? null : mrr });
  }
  for (const takings of figures.days) {
    const step = steps.get(keyOf(takings.day));
    if (!step) continue;
    for (const name of ['sales', 'refunded', 'chargedBack', 'net'] as const) {
      step[name] += takings[name];
    }
  }
  return [...steps.values()];
}

const inUtc = (options: Intl.DateTimeFormatOptions): Intl.DateTimeFormat =>
  new Intl.DateTimeFormat(undefined, { ...options, timeZone: 'UTC' });

const formats = {
  day: inUtc({ dateStyle: 'medium' }),
  month: inUtc({ month: 'short', year: 'numeric' }),
  year: inUtc({ year: 'numeric' }),
};

export function nameStep({ key }: Step, unit: Unit): string {
  return formats[unit].format(new Date(key));
}
