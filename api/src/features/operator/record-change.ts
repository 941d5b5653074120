import { recordHistory, type HistoryEntry } from '../../domain/history/record-history';
import type { Db } from '../../domain/schema/tables';
import type { Shop } from '../../domain/shop';

export type Change = Omit<HistoryEntry, 'at' | 'actor' | 'reason'>;

/** Puts what the operator did, and why, on the timeline. */
export function recordChange(db: Db, shop: Shop, reason: string, done: Change[]): Promise<void> {
  const by = { at: shop.now(), actor: 'operator', reason } as const;
  return recordHistory(
    db,
    done.map((change) => ({ ...change, ...by })),
  );
}
