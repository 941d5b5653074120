import {
  findProduct,
  type Licence,
  type LicencePage,
  type LicenceQuery,
} from '@aerodeck/shared-domain';
import { sql } from 'kysely';
import { anyOf } from '../../platform/database/sql';
import { emailOf } from '../customers/customers';
import { readDownloads } from '../downloads/read-downloads';
import type { Shop } from '../shop';
import { spellClass } from './class-names';
import { describeLicence } from './describe-licence';
import { neverActivated } from './holders';
import { deviceCount, selectLicences, statusAt, validUntil } from './licence-state';
import { searchLicences } from './search-licences';
import { readUseToday } from './usage-days';

export type LicenceSelection = ReturnType<typeof selectLicences>;

export async function listLicences(
  shop: Shop,
  ownerId: string,
  { limit, after, search, ...filters }: LicenceQuery & { limit: number },
): Promise<LicencePage> {
  const className = await spellClass(shop.db, ownerId, filters.className);
  const owned = selectOwned(shop, ownerId, { ...filters, className });
  const found = await searchWithin(shop, owned, { limit, after, search });
  return readLicencePage(shop, found, { limit, after });
}

/** Narrows a selection to what a search finds, as far as one page needs. */
export async function searchWithin(
  shop: Shop,
  selection: LicenceSelection,
  { limit, after, search }: { limit: number; after?: string; search?: string },
): Promise<LicenceSelection> {
  if (!search) return selection;
  const found = await searchLicences(shop, newestFirst(shop, selection, after), search, limit + 1);
  return selection.where('licences.id', '=', anyOf(found));
}

export function selectOwned(
  shop: Shop,
  ownerId: string,
  filters: Omit<LicenceQuery, 'search'>,
): LicenceSelection {
  const { kind, subscriptionId, product, status, seat, className } = filters;
  let query = selectLicences(shop.db).where('licences.ownerId', '=', ownerId);
  if (kind) query = query.where('licences.kind', '=', kind);
  if (subscriptionId) query = query.where(sql.ref('subscriptions.id'), '=', subscriptionId);
  if (product) query = query.where('licences.product', '=', productKey(shop, product));
  if (status) query = query.where(statusAt(shop.now()), '=', status);
  if (className) query = query.where('licences.className', '=', className);
  if (seat) {
    query = query
      .where('licences.kind', '=', 'trainer')
      .where('licences.holderId', seat === 'unassigned' ? 'is' : 'is not', null);
  }
  if (seat === 'never-activated') query = query.where(neverActivated);
  return query;
}

/** The key that licences store, from any of its spellings. */
export function productKey({ everSold }: Shop, key: string): string {
  return findProduct(everSold, key)?.key ?? key;
}

function newestFirst({ db }: Shop, selection: LicenceSelection, after?: string): LicenceSelection {
  const ordered = selection.orderBy('licences.seq', 'desc');
  if (!after) return ordered;
  const last = db.selectFrom('licences').select('seq').where('id', '=', after);
  return ordered.where('licences.seq', '<', last);
}

/** Newest first. */
export async function readLicencePage(
  shop: Shop,
  selection: LicenceSelection,
  { limit, after }: { limit: number; after?: string },
): Promise<{
  licences: (Licence & { ownerEmail: string; validUntil: Date | null })[];
  next: string | null;
}> {
  const rows = await newestFirst(shop, selection, after)
    .leftJoin('transfers as offer', (join) =>
      join.onRef('offer.licenceId', '=', 'licences.id').on('offer.status', '=', sql.lit('open')),
    )
    .select(['offer.id as offerId', 'offer.expiresAt', emailOf('offer.toId').as('to')])
    .select(deviceCount.as('deviceCount'))
    .limit(limit + 1)
    .execute();
  const page = rows.slice(0, limit);
  const now = shop.now();
  const downloads = await readDownloads(shop);
  const useToday = await readUseToday(
    shop.db,
    page.map(({ id }) => id),
    now,
  );
  return {
    licences: page.map(({ offerId: id, to, expiresAt, ...row }) => {
      const licence = describeLicence(shop.everSold, row, now);
      const isOffered = id && expiresAt && expiresAt > now;
      return {
        ...licence,
        ...downloads.onPage(row),
        deviceCount: row.deviceCount,
        useToday: useToday(licence),
        transfer: isOffered ? { id, to, expiresAt: expiresAt.toISOString() } : null,
        ownerEmail: row.ownerEmail,
        validUntil: validUntil(row, now),
      };
    }),
    next: rows.length > limit ? (page.at(-1)?.id ?? null) : null,
  };
}
