import { randomFillSync, randomUUID } from 'node:crypto';
import { sql } from 'kysely';
import { customersAt, type Customer } from '../../domain/customers/customers';
import { lockCustomers } from '../../domain/customers/lock-customers';
import type { Acting } from '../../domain/history/acting';
import { recordHistory } from '../../domain/history/record-history';
import { readClassSpeller } from '../../domain/licences/class-names';
import { grantImported, insertImported } from '../../domain/licences/insert-imported';
import { passOverPast } from '../../domain/notices/notices';
import { selectRows } from '../../domain/schema/rows';
import type { Db, Locked } from '../../domain/schema/tables';
import type { Shop } from '../../domain/shop';
import { lockNames } from '../../platform/database/take-turns';
import { conflict, type ProblemError } from '../../platform/http/problem';
import { adoptSubscription } from './adopt-subscription';
import type { Comparison } from './compare-with-shop';
import { findOwned, type Adoption } from './plan-adoptions';
import type { LicenceEntry } from './read-licence-row';
import { inBatches, type OnProgress } from './report';

const batchSize = 2000;

/**
 * One transaction. Nobody sees the new licences before it ends, so only adopting subscriptions takes
 * their owners' locks, and on PostgreSQL the shop goes on selling through the rest.
 */
export async function saveImport(
  shop: Shop,
  { fresh, unlinked }: Comparison,
  adoptions: Adoption[],
  by: Acting,
  onProgress: OnProgress,
): Promise<void> {
  const ids = new Map(unlinked);
  const newIds = idsInOrder(fresh.length);
  fresh.forEach((entry, index) => ids.set(entry, newIds[index] ?? ''));
  const idOf = (entry: LicenceEntry): string => ids.get(entry) ?? '';
  const between = (from: number, to: number) => (share: number) =>
    onProgress({ stage: 'saving', share: from + share * (to - from) });

  // The customers are made first, so that none who buys or signs in meanwhile waits for the import.
  const schools = new Set<string>();
  await inBatches(fresh, batchSize, between(0, 0.1), async (batch) => {
    const at = await customersIn(shop.db, batch);
    for (const { ownerEmail, className } of batch) if (className) schools.add(at(ownerEmail).id);
  });

  return shop.db.transaction().execute(async (db) => {
    await sql`select pg_advisory_xact_lock(hashtext('aerodeck import'))`.execute(db);
    const spell = await readClassSpeller(db, [...schools]);
    await inBatches(fresh, batchSize, between(0.1, 0.6), async (batch) => {
      const at = await customersIn(db, batch);
      const rows = batch.map((entry) => {
        const {
          product: { key, title, kind },
          ownerEmail,
          holderEmail,
          ...rest
        } = entry;
        const people = { ownerId: at(ownerEmail).id, holderId: holderEmail && at(holderEmail).id };
        const className = entry.className && spell(people.ownerId, entry.className);
        return { ...rest, ...people, className, id: idOf(entry), product: key, title, kind };
      });
      if (!(await insertImported(db, rows))) throw changedMeanwhile();
    });
    // Plans that were made for small tables would now read these from end to end.
    if (fresh.length > batchSize) await sql`analyze licences`.execute(db);
    await inBatches(fresh, batchSize, between(0.6, 0.9), (batch) =>
      grantImported(db, batch.map(idOf)),
    );
    if (fresh.length > batchSize) await sql`analyze grants`.execute(db);

    if (adoptions.length > 0) {
      const owners = adoptions.map(({ ownerEmail }) => ownerEmail);
      const subscriptionIds = adoptions.map(({ atPaddle }) => atPaddle.id);
      const at = await customersAt(db, owners);
      const ownerIds = owners.map((email) => at(email).id);
      await lockNames(db, subscriptionIds);
      const tx = await lockCustomers(db, ownerIds);
      await checkStillFree(tx, subscriptionIds, unlinked);
      await inBatches(adoptions, 50, between(0.9, 1), async (batch) => {
        for (const adoption of batch)
          await adoptSubscription(tx, shop, adoption, at(adoption.ownerEmail).id, idOf, by);
      });
    }
    await passOverPast(db, shop.now(), {
      licenceIds: fresh.filter(({ holderEmail }) => holderEmail).map(idOf),
      subscriptionIds: adoptions.map(({ atPaddle }) => atPaddle.id),
    });
    const detail = { licences: fresh.length, subscriptions: adoptions.length };
    await recordHistory(db, [{ at: shop.now(), kind: 'imported', ...by, detail }]);
    await onProgress({ stage: 'saving', share: 1 });
  });
}

/**
 * In order, each batch fills a few pages of the indexes on the id, and does not touch them all.
 * Sorting only their first 32 bits, as numbers, takes a fraction of the time and memory.
 */
function idsInOrder(count: number): string[] {
  const starts = randomFillSync(new Uint32Array(count)).sort();
  return Array.from(starts, (start) => start.toString(16).padStart(8, '0') + randomUUID().slice(8));
}

function customersIn(db: Db, entries: LicenceEntry[]): Promise<(email: string) => Customer> {
  return customersAt(
    db,
    entries.flatMap(({ ownerEmail, holderEmail }) => [ownerEmail, holderEmail ?? ownerEmail]),
  );
}

/** The plan was made without the lock. */
async function checkStillFree(
  tx: Locked,
  subscriptionIds: string[],
  unlinked: Comparison['unlinked'],
): Promise<void> {
  const owned = await findOwned(tx, subscriptionIds);
  const keys = [...unlinked.keys()].map(({ lookupKey }) => lookupKey);
  const free = await selectRows(tx, 'licences', { lookupKey: keys })
    .where('standing', '<>', 'revoked')
    .where(sql<boolean>`not exists (select from links where licence_id = licences.id)`)
    .execute();
  if (owned.length > 0 || free.length < unlinked.size) throw changedMeanwhile();
}

function changedMeanwhile(): ProblemError {
  const detail =
    'Some of these licences changed during the import. Nothing was saved: run it again.';
  return conflict('changed-meanwhile', detail);
}
