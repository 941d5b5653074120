import { recordHistory, type HistoryEntry } from '../../domain/history/record-history';
import type { Db } from '../../domain/schema/tables';
import type { Shop } from '../../domain/shop';

export type Change = Omit<HistoryEntry, 'at' | 'actor' | 'reason'>;

/** Puts what the operator did, and why, on the timeline. */
export function recordChange(
  db: Db,
  shop: Shop,
  reason: string,
  changes: readonly Change[],
): Promise<void> {
  const at = shop.now();
  return recordHistory(
    db,
    changes.map((change) => ({ ...change, at, actor: 'operator', reason })),
  );
}
