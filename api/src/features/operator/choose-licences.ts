import { lookupKey } from '@aerodeck/shared-domain/readers';
import { sql } from 'kysely';
import { resolveKeys } from '../../domain/licences/resolve-keys';
import type { Locked } from '../../domain/schema/tables';
import type { Shop } from '../../domain/shop';
import { anyOf } from '../../platform/database/sql';
import { badRequest, ProblemError } from '../../platform/http/problem';
import { readLicences, withLicences, type OwnedLicence } from './read-licences';
import type { LicenceChange } from './schemas';

export interface Choice {
  keys?: string[];
  orderId?: string;
}

/** Changes the licences with these keys, or all that an order issued. One wrong key refuses them all. */
export async function changeChosen(
  shop: Shop,
  { keys, orderId }: Choice,
  change: (tx: Locked, chosen: OwnedLicence[]) => Promise<number>,
): Promise<LicenceChange> {
  if (!orderId === !keys) throw badRequest('bad-choice', 'Name either keys or an order.');
  const wanted = await resolveKeys(shop.db, keys ?? []);
  const named = keys
    ? sql<boolean>`licences.lookup_key = ${anyOf(wanted)}`
    : sql<boolean>`licences.order_id = ${orderId}`;
  return withLicences(shop, named, async (tx, chosen) => {
    const found = new Set(chosen.map(({ key }) => lookupKey(key)));
    const unknown = keys?.[wanted.findIndex((key) => !found.has(key))];
    if (unknown !== undefined || chosen.length === 0) {
      const detail = keys
        ? `No licence has the key ${unknown}. Nothing was changed.`
        : `No licence was issued by order ${orderId}.`;
      throw new ProblemError(404, 'not-found', detail);
    }
    return { changed: await change(tx, chosen), licences: await readLicences(tx, shop, named) };
  });
}
