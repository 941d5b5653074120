import { nameWords } from '@aerodeck/shared-domain/readers';
import { sql } from 'kysely';
import type { Row } from '../schema/rows';
import type { Db } from '../schema/tables';

export type ImportedLicence = Omit<
  Row<'licences'>,
  'seq' | 'source' | 'orderId' | 'standing' | 'holderWords' | `course${string}`
>;

/**
 * Writes the derived columns itself, as `deriveLicences` would: updating every row doubles the work.
 * False if one of the keys is taken or retired.
 */
export async function insertImported(db: Db, rows: ImportedLicence[]): Promise<boolean> {
  const entries = rows.map((row) => ({ ...row, words: nameWords(row.holderName) }));
  const { numAffectedRows } = await sql`
    insert into licences (
      id, key, lookup_key, product, title, kind, owner_id, holder_id, holder_name, class_name,
      purchased_at, paid_until, add_ons, restriction, holder_words, standing, source
    )
    select *, coalesce(restriction, 'good'), 'import'
    from json_to_recordset(${JSON.stringify(entries)}) as entry (
      id uuid, key text, "lookupKey" text, product text, title text, kind text, "ownerId" uuid,
      "holderId" uuid, "holderName" text, "className" text, "purchasedAt" timestamptz,
      "paidUntil" timestamptz, "addOns" text[], restriction text, words text
    )
    where not exists (select from retired_keys where lookup_key = "lookupKey" offset 0)
    on conflict (lookup_key) do nothing
  `.execute(db);
  return Number(numAffectedRows) === rows.length;
}

export async function grantImported(db: Db, ids: string[]): Promise<void> {
  // The limit keeps the planner from scanning all licences for each batch.
  await sql`
    insert into grants (licence_id, kind, add_on, ends_at)
    select wanted.id, given.* from unnest(${ids}::uuid[]) as wanted (id), lateral (
      select paid_until, add_ons from licences where id = wanted.id limit 1
    ) as licence, lateral (
      select 'period', null, paid_until union all select 'add-on', unnest(add_ons), null
    ) as given
  `.execute(db);
}
