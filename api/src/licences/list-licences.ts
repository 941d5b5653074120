import {
  findProduct,
  type Licence,
  type LicencePage,
  type LicenceQuery,
} from '@aerodeck/shared-domain';
import { sql, type RawBuilder } from 'kysely';
import { anyOf } from '../database/sql';
import type { Shop } from '../shop';
import { describeLicence } from './describe-licence';
import { lookupKey } from './licence-key';
import { selectLicences, statusAt } from './licence-state';

export type LicenceSelection = ReturnType<typeof selectLicences>;

export async function listLicences(
  shop: Shop,
  customer: string,
  { limit, after, ...filters }: LicenceQuery & { limit: number },
): Promise<LicencePage> {
  return readLicencePage(shop, selectOwned(shop, customer, filters), { limit, after });
}

export function selectOwned(shop: Shop, owner: string, filters: LicenceQuery): LicenceSelection {
  const { kind, subscriptionId, search, product, status, seat, className } = filters;
  let query = selectLicences(shop.db).where('licences.ownerEmail', '=', owner);
  if (kind) query = query.where('licences.kind', '=', kind);
  if (subscriptionId) query = query.where(sql.ref('subscriptions.id'), '=', subscriptionId);
  if (product) query = query.where('licences.product', '=', productKey(shop, product));
  if (status) query = query.where(statusAt(shop.now()), '=', status);
  if (className) query = query.where('licences.className', '=', className);
  if (search) query = query.where(matches(search));
  if (seat) {
    query = query
      .where('licences.kind', '=', 'trainer')
      .where('licences.holderEmail', seat === 'assigned' ? 'is not' : 'is', null);
  }
  return query;
}

/** The key that licences store, from any of its spellings. */
export function productKey({ catalogue }: Shop, key: string): string {
  return findProduct(catalogue, key)?.key ?? key;
}

/** Part of the key, or words that are all somewhere in the title, holder and class. */
function matches(search: string): RawBuilder<boolean> {
  const text = sql`lower(concat_ws(' ',
    licences.title, licences.holder_email, licences.holder_name, licences.class_name
  ))`;
  const words = search.split(' ').map((word) => sql`strpos(${text}, lower(${word})) > 0`);
  return sql`(
    strpos(licences.lookup_key, ${lookupKey(search) || search}) > 0
    or ${sql.join(words, sql` and `)}
  )`;
}

/** Newest first. */
export async function readLicencePage(
  shop: Shop,
  selection: LicenceSelection,
  { limit, after }: { limit: number; after?: string },
): Promise<{ licences: (Licence & { ownerEmail: string })[]; next: string | null }> {
  const { db } = shop;
  let query = selection.orderBy('licences.seq', 'desc').limit(limit + 1);
  if (after) {
    const last = db.selectFrom('licences').select('seq').where('id', '=', after);
    query = query.where('licences.seq', '<', last);
  }
  const rows = await query.execute();
  const page = rows.slice(0, limit);
  const ids = anyOf(page.map(({ id }) => id));
  const now = shop.now();

  const devices = await db
    .selectFrom('devices')
    .select(({ fn }) => ['licenceId', fn.countAll<number>().as('count')])
    .where('licenceId', '=', ids)
    .groupBy('licenceId')
    .execute();
  const deviceCounts = new Map(devices.map(({ licenceId, count }) => [licenceId, count]));
  const offers = await db
    .selectFrom('transfers')
    .selectAll()
    .where('licenceId', '=', ids)
    .where('status', '=', 'open')
    .where('expiresAt', '>', now)
    .execute();
  const transfers = new Map(
    offers.map(({ id, licenceId, toEmail, expiresAt }) => [
      licenceId,
      { id, to: toEmail, expiresAt: expiresAt.toISOString() },
    ]),
  );

  return {
    licences: page.map((row) => ({
      ...describeLicence(shop.catalogue, row, now),
      deviceCount: deviceCounts.get(row.id) ?? 0,
      transfer: transfers.get(row.id) ?? null,
      ownerEmail: row.ownerEmail,
    })),
    next: rows.length > limit ? (page.at(-1)?.id ?? null) : null,
  };
}
