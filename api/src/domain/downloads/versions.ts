import { findProduct, type Catalogue } from '@aerodeck/shared-domain';
import { sql, type SelectQueryBuilder } from 'kysely';
import { anyOf } from '../../platform/database/sql';
import { isSameTrainer } from '../catalogue/same-trainer';
import type { Row } from '../schema/rows';
import type { Db, Tables } from '../schema/tables';
import type { Shop } from '../shop';

export type Version = Row<'versions'>;

/** A trainer's monthly and annual plans are one program, so a switch between them loses nothing. */
export function keysSharingBuild(everSold: Catalogue, keys: readonly string[]): string[] {
  const named = keys.flatMap((key) => findProduct(everSold, key) ?? []);
  const plans = everSold.products.filter((plan) => named.some((one) => isSameTrainer(one, plan)));
  return [...new Set([...keys, ...[...named, ...plans].map(({ key }) => key)])];
}

/** What customers can see today, newest first. Of two with one date, the later upload is newer. */
export function selectReleased(db: Db, now: Date): SelectQueryBuilder<Tables, 'versions', object> {
  return db
    .selectFrom('versions')
    .where('state', '=', 'published')
    .where('releasedAt', '<=', now)
    .orderBy('releasedAt', 'desc')
    .orderBy('seq', 'desc');
}

export function readVersionsOf(shop: Shop, db: Db, product: string): Promise<Version[]> {
  const keys = keysSharingBuild(shop.everSold, [product]);
  return selectReleased(db, shop.now())
    .where(sql<boolean>`exists (select from unnest(products) as key where key = ${anyOf(keys)})`)
    .selectAll()
    .execute();
}

/** What ends at midnight ends with the day before, so that day's release is the last. */
export function isCovered({ releasedAt }: Pick<Version, 'releasedAt'>, until: Date): boolean {
  return releasedAt < until;
}
