const day = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium' });
const moment = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

/** Short enough for a table, in the reader's locale and time zone. */
export const formatTime = (timestamp: string): string => moment.format(new Date(timestamp));

export const formatDay = (timestamp: string): string => day.format(new Date(timestamp));

/** The last day on which something works, as the customer's own account shows it. */
export const formatEnd = (end: string): string => day.format(Date.parse(end) - 1);

const utcDay = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeZone: 'UTC' });

/** For what the shop counts by UTC days. It takes a day or a time. */
export const formatUtcDay = (iso: string): string => utcDay.format(new Date(iso));
