import { readKey } from '@aerodeck/shared-domain/readers';
import { anyOf } from '../../platform/database/sql';
import type { Db } from '../schema/tables';

/**
 * The key to look up for each that was typed. An imported key may really have an `O`, so a slip is
 * corrected only where no licence has, or ever had, the key as typed.
 */
export async function resolveKeys(db: Db, typed: string[]): Promise<string[]> {
  const readings = typed.map(readKey);
  const doubtful = readings.flatMap(({ exact, corrected }) => (corrected ? exact : []));
  const stored = doubtful.length > 0 ? await readStored(db, doubtful) : new Set();
  return readings.map(({ exact, corrected }) =>
    corrected && !stored.has(exact) ? corrected : exact,
  );
}

async function readStored(db: Db, keys: string[]): Promise<Set<string>> {
  const from = (table: 'licences' | 'retiredKeys') =>
    db.selectFrom(table).select('lookupKey').where('lookupKey', '=', anyOf(keys));
  const rows = await from('licences').unionAll(from('retiredKeys')).execute();
  return new Set(rows.map(({ lookupKey }) => lookupKey));
}
