// Licence dates are counted in UTC. In another zone the page could differ from the e-mail by a day.
const format = new Intl.DateTimeFormat('en-GB', { dateStyle: 'long', timeZone: 'UTC' });

export function formatDate(timestamp: string): string {
  return format.format(new Date(timestamp));
}
