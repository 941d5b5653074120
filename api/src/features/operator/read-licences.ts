import { sql, type Expression, type SqlBool } from 'kysely';
import { withCustomerLock } from '../../domain/customers/lock-customers';
import { deviceCount, licenceStatus, selectLicences } from '../../domain/licences/licence-state';
import type { Db, Locked } from '../../domain/schema/tables';
import type { Shop } from '../../domain/shop';
import { anyOf } from '../../platform/database/sql';
import type { OperatorLicence } from './schemas';

export type OwnedLicence = OperatorLicence & { ownerId: string };

export function hasId(ids: readonly string[]): Expression<SqlBool> {
  return sql`licences.id = ${anyOf(ids)}`;
}

/** Licences as the operator sees them, oldest first. A limit keeps the newest. */
export async function readLicences(
  db: Db,
  shop: Shop,
  condition: Expression<SqlBool>,
  limit: number | null = null,
): Promise<OwnedLicence[]> {
  const rows = await selectLicences(db)
    .select(deviceCount.as('devices'))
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
    ownerId: row.ownerId,
    owner: row.ownerEmail,
    holder: row.holderEmail,
    devices: row.devices,
    source: row.source,
    orderId: row.orderId,
  }));
}

/** Runs a change on the licences that a condition picks, with their owners locked. */
export function withLicences<Result>(
  shop: Shop,
  condition: Expression<SqlBool>,
  work: (tx: Locked, licences: OwnedLicence[]) => Promise<Result>,
): Promise<Result> {
  const owners = sql`select owner_id from licences where ${condition}`;
  return withCustomerLock(shop.db, owners, async (tx) =>
    work(tx, await readLicences(tx, shop, condition)),
  );
}
