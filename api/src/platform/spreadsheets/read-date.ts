import { dayMs } from '../time';

export const dateOrders = ['dmy', 'mdy', 'ymd'] as const;
export type DateOrder = (typeof dateOrders)[number];

const monthNames = [
  'january januar',
  'february februar',
  'march märz mrz',
  'april',
  'may mai',
  'june juni',
  'july juli',
  'august',
  'september',
  'october oktober',
  'november',
  'december dezember',
].map((names) => names.split(' '));

const numeric = /^(\d{1,4})([./-]) ?(\d{1,2})\2 ?(\d{1,4})\.?$/;
const clock =
  /(?:T|,? )(\d{1,2}):(\d\d)(?::(\d\d(?:\.\d+)?))? ?([ap]m)? ?(?:Z|UTC|GMT)?(?:([+-])(\d\d):?(\d\d)?)?$/i;
const spreadsheetEpoch = Date.UTC(1899, 11, 30);

/** The order that a file's slashed and dashed dates prove, as `25/07/2024` does, if only one. */
export function inferDateOrder(texts: Iterable<string>): DateOrder | 'mixed' | undefined {
  let found: DateOrder | undefined;
  for (const text of texts) {
    const [, first = '', , second = ''] =
      /^(\d\d?)(?:(\/)|-(?=\d+-\d{4})) ?(\d\d?)/.exec(text) ?? [];
    const [dayFirst, monthFirst] = [+first > 12, +second > 12];
    if (dayFirst === monthFirst) continue;
    const order = dayFirst ? 'dmy' : 'mdy';
    if (found && found !== order) return 'mixed';
    found = order;
  }
  return found;
}

export interface DateHints {
  /** The operator's word. */
  given?: DateOrder;
  inferred?: DateOrder;
}

/** A day without a time is its midnight, and a time without a zone is UTC. */
export function readDate(text: string, hints: DateHints): Date | 'ambiguous' | 'invalid' {
  if (/^\d{5}([.,]\d+)?$/.test(text)) {
    const seconds = Math.round((Number(text.replace(',', '.')) * dayMs) / 1000);
    return plausible(spreadsheetEpoch + seconds * 1000);
  }
  if (text.length > 60) return 'invalid';
  const time = clock.exec(text);
  const day = readDay(text.slice(0, time?.index), hints);
  if (typeof day === 'string') return day;
  return plausible(day + (time ? millisecondsOf(time) : 0));
}

function readDay(text: string, { given, inferred }: DateHints): number | 'ambiguous' {
  const [, a = '', separator, b = '', c = ''] = numeric.exec(text) ?? [];
  if (!separator) return readSpelledDay(text);
  if (a.length === 4 || (given === 'ymd' && c.length <= 2)) return midnight(a, +b, +c);
  // 19-03-14 may as well begin with its year.
  if (!given && separator === '-' && c.length === 2) return 'ambiguous';
  // Those who write dots put the day first.
  const order = given ?? (separator === '.' ? 'dmy' : inferred);
  const [dayFirst, monthFirst] = [midnight(c, +b, +a), midnight(c, +a, +b)];
  if (order === 'dmy') return dayFirst;
  if (order === 'mdy') return monthFirst;
  return Object.is(dayFirst, monthFirst) ? dayFirst : 'ambiguous';
}

/** `20190314`, `14 Mar 2019`, `14-Mar-19` or `Thursday, March 14th, 2019`. */
function readSpelledDay(text: string): number {
  if (/^\d{8}$/.test(text)) return midnight(text.slice(0, 4), +text.slice(4, 6), +text.slice(6));
  const words = text.toLowerCase().match(/\p{L}{3,}/gu) ?? [];
  const month = monthNames.findIndex((names) =>
    words.some((word) => names.some((name) => name.startsWith(word))),
  );
  const [first = '', second = '', extra] = text.match(/\d+/g) ?? [];
  if (extra) return NaN;
  return first.length === 4
    ? midnight(first, month + 1, +second)
    : midnight(second, month + 1, +first);
}

/** NaN for a day that the calendar does not have. */
function midnight(year: string, month: number, day: number): number {
  if (year.length !== 2 && year.length !== 4) return NaN;
  const century = year.length === 4 ? 0 : +year < 70 ? 2000 : 1900;
  const date = new Date(Date.UTC(century + +year, month - 1, day));
  const exists = date.getUTCMonth() === month - 1 && date.getUTCFullYear() === century + +year;
  return exists ? date.getTime() : NaN;
}

function millisecondsOf(time: RegExpExecArray): number {
  const [, hour = '', minute = '', second = '0', half, sign, zoneHour = '0', zoneMinute = '0'] =
    time;
  if (+hour > (half ? 12 : 23) || +minute > 59 || +second >= 60) return NaN;
  const hours = half ? (+hour % 12) + (half.toLowerCase() === 'pm' ? 12 : 0) : +hour;
  const offset = (sign === '-' ? -1 : 1) * (+zoneHour * 60 + +zoneMinute);
  return Math.round(((hours * 60 + +minute - offset) * 60 + +second) * 1000);
}

function plausible(time: number): Date | 'invalid' {
  return time >= Date.UTC(1980, 0) && time < Date.UTC(10_000, 0) ? new Date(time) : 'invalid';
}
