import { findProduct, type LicenceSummary } from '@aerodeck/shared-domain';
import { sql, type RawBuilder } from 'kysely';
import { statusAt } from '../../domain/licences/licence-state';
import { selectOwned } from '../../domain/licences/list-licences';
import type { Shop } from '../../domain/shop';
import { coverEndsAt, renews } from '../../domain/subscriptions/renewal-terms';

const countOf = (which: RawBuilder<unknown>): RawBuilder<number> =>
  sql`count(*) filter (where ${which})`;

export async function summariseLicences(shop: Shop, ownerId: string): Promise<LicenceSummary> {
  const isFree = sql`licences.kind = 'trainer' and licences.holder_id is null
    and ${statusAt(shop.now())} = 'active'`;
  const products = await selectOwned(shop, ownerId, {})
    .clearSelect()
    .select([
      'licences.product',
      'licences.kind',
      sql<string>`max(licences.title)`.as('title'),
      sql<number>`count(*)`.as('count'),
      sql<number>`count(licences.holder_id)`.as('assigned'),
      sql<number>`count(*) filter (where ${isFree})`.as('free'),
    ])
    .select([
      countOf(sql`licences.standing = 'good' and ${coverEndsAt(shop.now())} > ${shop.now()}`).as(
        'covered',
      ),
      countOf(sql`licences.standing = 'good' and ${coverEndsAt(shop.now())} <= ${shop.now()}`).as(
        'lapsed',
      ),
      countOf(renews).as('renewing'),
    ])
    .groupBy(['licences.product', 'licences.kind'])
    .orderBy('licences.product')
    .execute();
  const classes = await shop.db
    .selectFrom('licences')
    .select([sql<string>`class_name`.as('name'), sql<number>`count(*)`.as('seats')])
    .where('ownerId', '=', ownerId)
    .where('className', 'is not', null)
    .groupBy('className')
    .orderBy('className')
    .execute();
  return {
    products: products.map((row) => ({
      ...row,
      title: findProduct(shop.catalogue, row.product)?.title ?? row.title,
    })),
    classes,
  };
}
