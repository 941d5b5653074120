import type { Acting } from '../../domain/history/acting';
import { recordHistory, type HistoryEntry } from '../../domain/history/record-history';
import type { Db } from '../../domain/schema/tables';
import type { Shop } from '../../domain/shop';

export type Change = Omit<HistoryEntry, 'at' | keyof Acting>;

/** Puts what was done, by whom and why, on the timeline. */
export function recordChange(db: Db, shop: Shop, by: Acting, done: Change[]): Promise<void> {
  const at = shop.now();
  return recordHistory(
    db,
    done.map((change) => ({ ...change, ...by, at })),
  );
}
