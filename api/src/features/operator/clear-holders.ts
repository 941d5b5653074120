import type { Acting } from '../../domain/history/acting';
import { vacateSeats } from '../../domain/licences/holders';
import type { Locked } from '../../domain/schema/tables';
import type { Shop } from '../../domain/shop';

/** Frees the held seats among licences whose keys are being replaced, and counts them. */
export function clearHolders(
  tx: Locked,
  shop: Shop,
  ids: readonly string[],
  by: Acting,
): Promise<number> {
  return vacateSeats(tx, shop, ids, by, (title) => [
    `The account behind your seat of ${title} has changed, and its key no longer works.`,
    'Ask whoever gave you the seat for a new one.',
  ]);
}
