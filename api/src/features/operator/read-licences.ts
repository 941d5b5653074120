import { sql, type Expression, type SqlBool } from 'kysely';
import { licenceStatus, selectLicences } from '../../domain/licences/licence-state';
import type { Db } from '../../domain/schema/tables';
import type { Shop } from '../../domain/shop';
import { anyOf } from '../../platform/database/sql';
import type { OperatorLicence } from './schemas';

export function hasId(ids: readonly string[]): Expression<SqlBool> {
  return sql`licences.id = ${anyOf(ids)}`;
}

/** Licences as the operator sees them, oldest first. A limit keeps the newest. */
export async function readLicences(
  db: Db,
  shop: Shop,
  condition: Expression<SqlBool>,
  limit: number | null = null,
): Promise<OperatorLicence[]> {
  const rows = await selectLicences(db)
    .select(
      sql<number>`(select count(*) from devices where licence_id = licences.id)`.as('devices'),
    )
    .where(condition)
    .orderBy('licences.seq', 'desc')
    .limit(limit)
    .execute();
  const now = shop.now();
  return rows.reverse().map((row) => ({
    id: row.id,
    key: row.key,
    product: row.product,
    addOns: row.addOns,
    status: licenceStatus(row, now),
    restriction: row.restriction,
    paidUntil: row.paidUntil.toISOString(),
    renews: row.renews,
    owner: row.ownerEmail,
    holder: row.holderEmail,
    devices: row.devices,
    source: row.source,
    orderId: row.orderId,
  }));
}
