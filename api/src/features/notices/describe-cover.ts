import { findProduct } from '@aerodeck/shared-domain';
import { sql, type RawBuilder } from 'kysely';
import { licenceState, selectLicences, type LicenceRow } from '../../domain/licences/licence-state';
import type { Facts } from '../../domain/mail/mail';
import type { Shop } from '../../domain/shop';
import { formatLastDay } from '../../platform/time';

/** A licence that has gone to someone else is none of this owner's business. */
export function readOwned(
  { db }: Shop,
  ownerId: string,
  which: RawBuilder<unknown>,
): Promise<LicenceRow[]> {
  return selectLicences(db)
    .where('licences.ownerId', '=', ownerId)
    .where(sql<boolean>`(${which})`)
    .orderBy('licences.seq')
    .execute();
}

export function titleOf(shop: Shop, { product, title }: LicenceRow): string {
  return findProduct(shop.everSold, product)?.title ?? title;
}

/** A few licences are told apart by their keys, as on the account's pages. */
export function nameLicences(title: string, count: number, keys: string[]): string {
  const name = count === 1 ? title : `${count} × ${title}`;
  if (count > 3 || keys.length < count) return name;
  const endings = keys.slice(0, count).map((key) => key.slice(-5));
  return `${name} (${count === 1 ? 'key' : 'keys'} ending ${endings.join(', ')})`;
}

/** A row for each product and end date. */
export function describeCover(shop: Shop, licences: LicenceRow[]): Facts {
  const groups = new Map<string, { title: string; cover: string; keys: string[] }>();
  for (const licence of licences) {
    const [title, cover] = [titleOf(shop, licence), coverOf(licence, shop.now())];
    const group = groups.get(title + cover) ?? { title, cover, keys: [] };
    group.keys.push(licence.key);
    groups.set(title + cover, group);
  }
  return {
    facts: [...groups.values()].map(({ title, cover, keys }) => [
      nameLicences(title, keys.length, keys),
      cover,
    ]),
  };
}

function coverOf(licence: LicenceRow, now: Date): string {
  const { status, covers, endsAt } = licenceState(licence, now);
  if (status === 'revoked') return 'No longer works';
  if (status === 'suspended') return 'Suspended';
  const day = formatLastDay(endsAt);
  if (licence.kind === 'suite')
    return covers === 'use' ? `Support ended on ${day}` : `Support until ${day}`;
  if (status === 'active') return `Works until ${day}`;
  // Days of grace go with their subscription, so without one only the paid time is known.
  return licence.subscriptionId ? `Ended on ${day}` : `Was paid until ${day}`;
}

/** The table, and what an end means for the licences in it. */
export function explainCover(shop: Shop, licences: LicenceRow[]): (Facts | string)[] {
  if (licences.length === 0) return [];
  const hasSuite = licences.some(({ kind, standing }) => kind === 'suite' && standing === 'good');
  const suites = 'A Suite keeps working after its support has ended, but gets no newer updates.';
  return [describeCover(shop, licences), ...(hasSuite ? [suites] : [])];
}
