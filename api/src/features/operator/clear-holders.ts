import { vacateSeats } from '../../domain/licences/vacate-seats';
import type { Ledger } from '../../domain/schema/ledger';
import type { Shop } from '../../domain/shop';
import { anyOf } from '../../platform/database/sql';
import { recordChange } from './record-change';

/** Frees the held seats among licences whose keys are being replaced, and counts them. */
export async function clearHolders(
  ledger: Ledger,
  shop: Shop,
  ids: readonly string[],
  reason: string,
): Promise<number> {
  const seats = await ledger
    .selectFrom('licences')
    .select(['id', 'title', 'holderEmail as email'])
    .where('id', '=', anyOf(ids))
    .where('holderEmail', 'is not', null)
    .$narrowType<{ email: string }>()
    .execute();
  await vacateSeats(ledger, shop, seats, (title) => [
    `The account behind your seat of ${title} has changed, and its key no longer works.`,
    'Ask whoever gave you the seat for a new one.',
  ]);
  await recordChange(
    ledger,
    shop,
    reason,
    seats.map(({ id, email }) => ({ kind: 'seat-released', email, licenceId: id })),
  );
  return seats.length;
}
