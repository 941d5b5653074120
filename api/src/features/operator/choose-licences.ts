import { lookupKey } from '@aerodeck/shared-domain/readers';
import { sql, type RawBuilder } from 'kysely';
import { resolveKeys } from '../../domain/licences/resolve-keys';
import type { Locked } from '../../domain/schema/tables';
import type { Shop } from '../../domain/shop';
import { anyOf } from '../../platform/database/sql';
import { fingerprintOf } from '../../platform/fingerprint';
import { badRequest, conflict, ProblemError } from '../../platform/http/problem';
import { readLicences, withLicences, type OwnedLicence } from './read-licences';
import type { LicenceChange } from './schemas';

export interface Choice {
  keys?: string[];
  orderId?: string;
  /** Leaves out the licences that are someone else's. */
  ownerId?: string;
  /** The preview's. */
  fingerprint?: string;
  /** Refuses licences of more than one owner. */
  oneCustomer?: boolean;
}

export async function readChoice(
  { db }: Shop,
  { keys, orderId, ownerId }: Choice,
): Promise<{ named: RawBuilder<boolean>; wanted: string[] }> {
  if (!orderId === !keys) throw badRequest('bad-choice', 'Name either keys or an order.');
  const wanted = await resolveKeys(db, keys ?? []);
  const which = keys ? sql`lookup_key = ${anyOf(wanted)}` : sql`order_id = ${orderId}`;
  const whose = ownerId ? sql`licences.owner_id = ${ownerId}` : true;
  return { named: sql`licences.${which} and ${whose}`, wanted };
}

/** Changes the licences with these keys, or all that an order issued. One wrong key refuses them all. */
export async function changeChosen(
  shop: Shop,
  choice: Choice,
  change: (tx: Locked, chosen: OwnedLicence[]) => Promise<number>,
): Promise<LicenceChange> {
  const { keys, orderId } = choice;
  const { named, wanted } = await readChoice(shop, choice);
  return withLicences(shop, named, async (tx, chosen) => {
    checkShown(chosen, choice.fingerprint);
    const found = new Set(chosen.map(({ key }) => lookupKey(key)));
    const unknown = keys?.[wanted.findIndex((key) => !found.has(key))];
    if (unknown !== undefined || chosen.length === 0) {
      const detail = keys
        ? `No licence has the key ${unknown}. Nothing was changed.`
        : `No licence was issued by order ${orderId}.`;
      throw new ProblemError(404, 'not-found', detail);
    }
    if (choice.oneCustomer && new Set(chosen.map(({ ownerId }) => ownerId)).size > 1) {
      const detail = 'Only an owner may change the licences of several customers at once.';
      throw new ProblemError(403, 'owner-only', detail);
    }
    return { changed: await change(tx, chosen), licences: await readLicences(tx, shop, named) };
  });
}

export function checkShown(licences: readonly OwnedLicence[], fingerprint?: string): void {
  if (fingerprint === undefined || fingerprint === fingerprintOf(licences)) return;
  const detail = 'These licences have changed since they were shown. Check the timeline first.';
  throw conflict('out-of-date', detail);
}
