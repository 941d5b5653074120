import type { LicencePage, LicenceQuery } from '@aerodeck/shared-domain';
import { sql } from 'kysely';
import type { Shop } from '../shop';
import { describeLicence } from './describe-licence';
import { selectLicences } from './licence-state';

export async function listLicences(
  shop: Shop,
  customer: string,
  { limit, after, kind, subscriptionId }: LicenceQuery & { limit: number },
): Promise<LicencePage> {
  const { db } = shop;
  let query = selectLicences(db).where('licences.ownerEmail', '=', customer);
  if (kind) query = query.where('licences.kind', '=', kind);
  if (after) {
    const last = db.selectFrom('licences').select('seq').where('id', '=', after);
    query = query.where('licences.seq', '<', last);
  }
  if (subscriptionId) query = query.where(sql.ref('subscriptions.id'), '=', subscriptionId);
  const rows = await query
    .orderBy('licences.seq', 'desc')
    .limit(limit + 1)
    .execute();
  const now = shop.now();
  return {
    licences: rows.slice(0, limit).map((row) => describeLicence(shop.catalogue, row, now)),
    next: rows.length > limit ? (rows[limit - 1]?.id ?? null) : null,
  };
}
