import { badRequest } from '../../platform/http/problem';
import { comparableHeading, type Row } from '../../platform/spreadsheets/sheet';

/** Each column, in the order of an export, with the other headings that it goes by. */
const otherHeadings = {
  key: 'licence key, license key, product key, serial, serial number, serial key, activation key, lizenzschlüssel',
  email: 'email address, mail, owner, owner email, customer email, buyer email, e-mail-adresse',
  product: 'product id, product code, product name, product slug, sku, produkt',
  purchased:
    'purchased at, purchased on, purchase date, date of purchase, date purchased, order date, kaufdatum',
  support_until:
    'support end, support ends, support end date, support expires, support expiry, supported until, paid until, valid until, expires, expires at, expiry, expiry date, expiration date, support bis',
  add_ons: 'add on, extras',
  status: 'licence status, license status',
  holder: 'holder email',
  subscription_id: 'subscription, paddle subscription, paddle subscription id',
  price_id: 'paddle price id',
  holder_name: '',
  class: 'class name',
};

export type Column = keyof typeof otherHeadings;
export const columns = Object.keys(otherHeadings) as Column[];
export const required: Column[] = ['key', 'email', 'product', 'purchased', 'support_until'];

/** Headings that the operator has named. An empty one leaves its column out. */
export type Mapping = Partial<Record<Column, string>>;

/** Reads `column=Heading` pairs. */
export function readMapping(pairs: readonly string[]): Mapping {
  const mapping: Mapping = {};
  for (const pair of pairs) {
    const [, name = '', heading] = /^([^=]*)=(.*)$/.exec(pair) ?? [];
    const column = columns.find((one) => comparableHeading(one) === comparableHeading(name));
    if (!column) {
      const detail = `Cannot map "${pair}". Write column=Heading, with one of: ${columns.join(', ')}.`;
      throw badRequest('bad-mapping', detail);
    }
    mapping[column] = heading?.trim();
  }
  return mapping;
}

/** Gives the column that a heading stands for. */
export function recogniseHeadings(mapping: Mapping): (heading: string) => Column | undefined {
  const usual = columns
    .filter((column) => mapping[column] === undefined)
    .flatMap((column) =>
      [column, ...otherHeadings[column].split(',')].map((name) => ({ name, column })),
    );
  const given = columns.map((column) => ({ name: mapping[column] ?? '', column }));
  const comparable = (name: string): string => comparableHeading(name) || name.trim();
  const known = new Map([...usual, ...given].map(({ name, column }) => [comparable(name), column]));
  known.delete('');
  return (heading) => known.get(comparable(heading));
}

export function locateColumns(header: Row, mapping: Mapping): Map<Column, number> {
  const columnOf = recogniseHeadings(mapping);
  const places = new Map<Column, number>();
  header.cells.forEach((heading, index) => {
    const column = columnOf(heading);
    if (!column) return;
    const earlier = places.get(column);
    if (earlier !== undefined) {
      const detail = `Both "${header.cells[earlier]}" and "${heading}" could be the ${column} column. Rename one, or choose with --map "${column}=Heading".`;
      throw badRequest('ambiguous-column', detail);
    }
    places.set(column, index);
  });
  const wanted = columns.filter((column) => required.includes(column) || mapping[column]);
  const missing = wanted.filter((column) => !places.has(column));
  if (missing.length > 0) {
    const found = header.cells.filter(Boolean).join(', ').slice(0, 500);
    const detail = `There is no column for ${missing.join(', ')}. Row ${header.number} has: ${found}. Name the right one with --map "${missing[0]}=Heading".`;
    throw badRequest('missing-column', detail);
  }
  return places;
}

/** The columns that nothing is read from. One without a heading counts only if it holds something. */
export function listIgnored(header: Row, rows: Row[], places: Map<Column, number>): string[] {
  const used = new Set(places.values());
  const filled = new Set<number>();
  for (const { cells } of rows) cells.forEach((cell, index) => cell && filled.add(index));
  return header.cells.flatMap((heading, index) => {
    if (used.has(index)) return [];
    if (heading) return heading.slice(0, 100);
    return filled.has(index) ? `column ${index + 1}` : [];
  });
}
