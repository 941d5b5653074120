import { sql } from 'kysely';
import { emailOf } from '../../domain/customers/customers';
import type { LicenceRow } from '../../domain/licences/licence-state';
import type { Db } from '../../domain/schema/tables';
import { utcDay } from '../../platform/time';
import type { LicenceEntry } from './read-licence-row';
import { inBatches, type OnProgress, type RowNote } from './report';

export interface Comparison {
  /** Keys that the shop has never had. */
  fresh: LicenceEntry[];
  /** Licences that are in the shop as described, but for the subscription that the row now names. */
  unlinked: Map<LicenceEntry, string>;
  unchanged: number;
  kept: RowNote[];
}

type Compared = 'product' | 'standing' | 'purchasedAt' | 'paidUntil' | 'addOns';
type Stored = Pick<LicenceRow, 'id' | 'lookupKey' | Compared | 'ownerEmail' | 'holderEmail'> & {
  /** Set, and nothing else is, when the key was replaced. */
  cause: string | null;
  subscriptionIds: string[];
};

/** A row never changes a licence that exists, so it can undo nothing that has happened since. */
export async function compareWithShop(
  db: Db,
  entries: LicenceEntry[],
  onProgress: OnProgress,
): Promise<Comparison> {
  const result: Comparison = { fresh: [], unlinked: new Map(), unchanged: 0, kept: [] };
  const report = (share: number) => onProgress({ stage: 'checking', share });
  await inBatches(entries, 2000, report, async (batch) => {
    const stored = await readStored(db, batch);
    for (const entry of batch) {
      const licence = stored.get(entry.lookupKey);
      if (!licence) {
        result.fresh.push(entry);
        continue;
      }
      const message = describeDifferences(entry, licence).join('; ');
      const isUnlinked =
        entry.subscriptionId && !licence.cause && licence.subscriptionIds.length === 0;
      if (message) {
        const consequence = isUnlinked
          ? `; subscription ${entry.subscriptionId} was not adopted: to adopt it, make the row agree with the shop`
          : '';
        result.kept.push({ row: entry.row, message: message + consequence });
      } else if (isUnlinked) result.unlinked.set(entry, licence.id);
      else result.unchanged++;
    }
  });
  return result;
}

/** One statement, so that a key which is being replaced is seen in one table or the other. */
async function readStored(db: Db, entries: LicenceEntry[]): Promise<Map<string, Stored>> {
  // The limit keeps the planner from scanning a whole table for each batch.
  const { rows } = await sql<Stored>`
    select wanted.lookup_key, retired.cause, licence.*
    from unnest(${entries.map(({ lookupKey }) => lookupKey)}::text[]) as wanted (lookup_key)
    left join lateral (
      select id, product, standing, purchased_at, paid_until, add_ons,
        ${emailOf('ownerId')} as owner_email, ${emailOf('holderId')} as holder_email,
        array(select subscription_id from links where licence_id = id) as subscription_ids
      from licences where lookup_key = wanted.lookup_key limit 1
    ) as licence on true
    left join lateral (
      select cause from retired_keys where lookup_key = wanted.lookup_key limit 1
    ) as retired on true
    where licence.id is not null or retired.cause is not null
  `.execute(db);
  return new Map(rows.map((row) => [row.lookupKey, row]));
}

function describeDifferences(entry: LicenceEntry, licence: Stored): string[] {
  if (licence.cause) return [`the key was replaced when ${licence.cause}`];
  const list = (keys: string[]): string => keys.toSorted().join(', ') || 'none';
  const status = (standing: string): string => (standing === 'good' ? 'active' : standing);
  const pairs = [
    ['email', licence.ownerEmail, entry.ownerEmail],
    ['product', licence.product, entry.product.key],
    ['status', status(licence.standing), entry.restriction ?? 'active'],
    ['purchased', utcDay(licence.purchasedAt), utcDay(entry.purchasedAt)],
    ['support_until', utcDay(licence.paidUntil), utcDay(entry.paidUntil)],
    ['add_ons', list(licence.addOns), list(entry.addOns)],
  ];
  if (entry.holderEmail) pairs.push(['holder', licence.holderEmail ?? 'nobody', entry.holderEmail]);
  const { subscriptionId } = entry;
  const { subscriptionIds } = licence;
  if (subscriptionId && subscriptionIds.length > 0 && !subscriptionIds.includes(subscriptionId)) {
    pairs.push(['subscription_id', list(subscriptionIds), subscriptionId]);
  }
  return pairs
    .filter(([, here, there]) => here !== there)
    .map(([column, here, there]) => `${column} is ${here} in the shop, not ${there}`);
}
