const format = new Intl.DateTimeFormat(undefined, { dateStyle: 'long' });

/** In the reader's locale and time zone. */
export function formatDate(timestamp: string): string {
  return format.format(new Date(timestamp));
}

/** The last day on which something works: what ends at midnight ends with the day before. */
export function formatLastDay(end: string): string {
  return format.format(Date.parse(end) - 1);
}
