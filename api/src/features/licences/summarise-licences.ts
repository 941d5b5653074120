import { findProduct, type LicenceSummary } from '@aerodeck/shared-domain';
import { sql, type RawBuilder } from 'kysely';
import { firstCourseEnd, shareCourseEnd } from '../../domain/licences/course-ends';
import { holdersFingerprint } from '../../domain/licences/holders';
import { canExtend, willEnd } from '../../domain/licences/licence-state';
import { selectOwned } from '../../domain/licences/list-licences';
import { allowsOffline } from '../../domain/licences/offline-devices';
import type { Shop } from '../../domain/shop';
import { coverEndsAt, renews } from '../../domain/subscriptions/renewal-terms';

const countOf = (which: RawBuilder<unknown>): RawBuilder<number> =>
  sql`count(*) filter (where ${which})`;

export async function summariseLicences(
  shop: Shop,
  ownerId: string,
  kind?: 'trainer',
): Promise<LicenceSummary> {
  const now = shop.now();
  const endsAt = coverEndsAt(now);
  const isCovered = sql`licences.standing = 'good' and ${endsAt} > ${now}`;
  const isWorkingSeat = sql`licences.kind = 'trainer' and ${isCovered}`;
  const isEnding = sql`${isWorkingSeat} and ${willEnd}`;
  const owned = selectOwned(shop, ownerId, { kind })
    .clearSelect()
    .select([countOf(isCovered).as('covered'), holdersFingerprint.as('fingerprint')]);
  const products = await owned
    .select([
      'licences.product',
      'licences.kind',
      sql<string>`max(licences.title)`.as('title'),
      sql<number>`count(*)`.as('count'),
      sql<number>`count(licences.holder_id)`.as('assigned'),
      countOf(sql`${isWorkingSeat} and licences.holder_id is null`).as('free'),
      countOf(sql`licences.standing = 'good' and ${endsAt} <= ${now}`).as('lapsed'),
      countOf(renews).as('renewing'),
      countOf(canExtend).as('renewable'),
      countOf(isEnding).as('ending'),
      sql<Date | null>`min(${endsAt}) filter (where ${isEnding})`.as('firstEndsAt'),
    ])
    .groupBy(['licences.product', 'licences.kind'])
    .orderBy('licences.product')
    .execute();
  const classes = await owned
    .select([sql<string>`class_name`.as('name'), sql<number>`count(*)`.as('seats')])
    .select([firstCourseEnd.as('end'), shareCourseEnd.as('shareEnd')])
    .where('className', 'is not', null)
    .groupBy('className')
    .orderBy('className')
    .execute();
  return {
    products: products.map((row) => {
      const product = findProduct(shop.everSold, row.product);
      return {
        ...row,
        title: product?.title ?? row.title,
        firstEndsAt: row.firstEndsAt?.toISOString() ?? null,
        offlineActivation: allowsOffline(product),
      };
    }),
    classes,
  };
}
