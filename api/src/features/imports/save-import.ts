import { randomUUID } from 'node:crypto';
import { sql } from 'kysely';
import { recordHistory } from '../../domain/history/record-history';
import { lockLedger, type Ledger } from '../../domain/schema/ledger';
import type { Db } from '../../domain/schema/tables';
import type { Shop } from '../../domain/shop';
import { anyOf } from '../../platform/database/sql';
import { conflict, type ProblemError } from '../../platform/http/problem';
import { adoptSubscription } from './adopt-subscription';
import type { Comparison } from './compare-with-shop';
import { findOwned, type Adoption } from './plan-adoptions';
import type { LicenceEntry } from './read-licence-row';
import { inBatches, type OnProgress } from './report';

const batchSize = 2000;

/**
 * One transaction. Nobody sees the new licences before it ends, so only adopting subscriptions takes
 * the ledger's lock, and on PostgreSQL the shop goes on selling through the rest.
 */
export function saveImport(
  shop: Shop,
  { fresh, unlinked }: Comparison,
  adoptions: Adoption[],
  onProgress: OnProgress,
): Promise<void> {
  const ids = new Map(unlinked);
  function idOf(entry: LicenceEntry): string {
    const id = ids.get(entry) ?? randomUUID();
    ids.set(entry, id);
    return id;
  }
  const between = (from: number, to: number) => (share: number) =>
    onProgress({ stage: 'saving', share: from + share * (to - from) });

  return shop.db.transaction().execute(async (db) => {
    await sql`select pg_advisory_xact_lock(hashtext('aerodeck import'))`.execute(db);
    await inBatches(fresh, batchSize, between(0, 0.5), (batch) => insertLicences(db, batch, idOf));
    // Plans that were made for small tables would now read these from end to end.
    if (fresh.length > batchSize) await sql`analyze licences`.execute(db);
    await inBatches(fresh, batchSize, between(0.5, 0.9), (batch) => insertGrants(db, batch, idOf));
    if (fresh.length > batchSize) await sql`analyze grants`.execute(db);

    if (adoptions.length > 0) {
      const ledger = await lockLedger(db);
      await checkStillFree(ledger, adoptions, unlinked);
      await inBatches(adoptions, 50, between(0.9, 1), async (batch) => {
        for (const adoption of batch) await adoptSubscription(ledger, shop, adoption, idOf);
      });
    }
    const detail = { licences: fresh.length, subscriptions: adoptions.length };
    await recordHistory(db, [{ at: shop.now(), kind: 'imported', actor: 'operator', detail }]);
    await onProgress({ stage: 'saving', share: 1 });
  });
}

type IdOf = (entry: LicenceEntry) => string;

/** Writes the derived columns itself, as `deriveLicences` would: updating every row doubles the work. */
async function insertLicences(db: Db, entries: LicenceEntry[], idOf: IdOf): Promise<void> {
  const rows = entries.map((entry) => {
    const { key, title, kind } = entry.product;
    return { ...entry, id: idOf(entry), product: key, title, kind };
  });
  const { numAffectedRows } = await sql`
    insert into licences (
      id, key, lookup_key, product, title, kind, owner_email, holder_email, holder_name, class_name,
      purchased_at, paid_until, add_ons, restriction, standing, source
    )
    select *, coalesce(restriction, 'good'), 'import'
    from json_to_recordset(${JSON.stringify(rows)}) as entry (
      id uuid, key text, "lookupKey" text, product text, title text, kind text, "ownerEmail" text,
      "holderEmail" text, "holderName" text, "className" text, "purchasedAt" timestamptz,
      "paidUntil" timestamptz, "addOns" text[], restriction text
    )
    where not exists (select from retired_keys where lookup_key = "lookupKey" offset 0)
    on conflict (lookup_key) do nothing
  `.execute(db);
  if (Number(numAffectedRows) < rows.length) throw changedMeanwhile();
}

async function insertGrants(db: Db, entries: LicenceEntry[], idOf: IdOf): Promise<void> {
  const rows = entries.flatMap((entry) => {
    const id = idOf(entry);
    return [
      { id, kind: 'period', endsAt: entry.paidUntil },
      ...entry.addOns.map((addOn) => ({ id, kind: 'add-on', addOn })),
    ];
  });
  await sql`
    insert into grants (licence_id, kind, add_on, ends_at)
    select * from json_to_recordset(${JSON.stringify(rows)})
      as given (id uuid, kind text, "addOn" text, "endsAt" timestamptz)
  `.execute(db);
}

/** The plan was made without the lock. */
async function checkStillFree(
  ledger: Ledger,
  adoptions: Adoption[],
  unlinked: Comparison['unlinked'],
): Promise<void> {
  const owned = await findOwned(
    ledger,
    adoptions.map(({ atPaddle }) => atPaddle.id),
  );
  const free = await ledger
    .selectFrom('licences')
    .select('id')
    .where('lookupKey', '=', anyOf([...unlinked.keys()].map(({ lookupKey }) => lookupKey)))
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
