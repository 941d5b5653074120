import { lookupKey } from '@aerodeck/shared-domain/readers';
import { sql } from 'kysely';
import { anyOf } from '../../platform/database/sql';
import type { Locked } from '../schema/tables';
import { shutOut } from './devices';
import { makeKey } from './licence-key';

/**
 * Gives licences new keys, so that whoever knew the old ones is shut out: see `shutOut`. `cause`
 * ends the sentence "The key was replaced when…". Returns the new keys by licence id.
 */
export async function replaceKeys(
  tx: Locked,
  ids: readonly string[],
  cause: string,
  now: Date,
): Promise<Map<string, string>> {
  const keys = new Map<string, string>();
  await sql`
    insert into retired_keys (lookup_key, licence_id, cause, retired_at)
    select lookup_key, id, ${cause}, ${now} from licences where id = ${anyOf(ids)}
  `.execute(tx);
  // In batches, because no other request is served while keys are being made.
  for (let start = 0; start < ids.length; start += 2000) {
    const batch = ids.slice(start, start + 2000).map((id) => ({ id, key: makeKey() }));
    for (const { id, key } of batch) keys.set(id, key);
    const rows = batch.map((row) => ({ ...row, lookup_key: lookupKey(row.key) }));
    await sql`
      update licences set key = fresh.key, lookup_key = fresh.lookup_key
      from json_to_recordset(${JSON.stringify(rows)}) as fresh (id uuid, key text, lookup_key text)
      where licences.id = fresh.id
    `.execute(tx);
  }
  await shutOut(tx, ids);
  return keys;
}
