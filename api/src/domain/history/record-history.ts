import type { Insertable } from 'kysely';
import { insertAll } from '../schema/insert-all';
import type { Db, Tables } from '../schema/tables';

export type HistoryEntry = Omit<Insertable<Tables['history']>, 'detail'> & {
  /** Never a key or a token. */
  detail?: Record<string, unknown>;
};

/** Adds to the operator's timeline. Call it in the transaction that makes the change. */
export function recordHistory(db: Db, entries: readonly HistoryEntry[]): Promise<void> {
  const rows = entries.map(({ detail = {}, ...entry }) => ({
    ...entry,
    detail: JSON.stringify(detail),
  }));
  return insertAll(db, 'history', rows);
}
