import { inLedger } from '../../domain/schema/ledger';
import type { Shop } from '../../domain/shop';
import { repriceLinks } from '../../domain/subscriptions/links';
import { areSameItems, planItems, type Member } from '../../domain/subscriptions/plan-items';
import { recordSubscription } from '../../domain/subscriptions/record-subscription';
import { secondsFromNow } from '../../platform/database/sql';
import type { PaddleSubscription } from '../../vendors/paddle/entities';

/** Longer than the calls of any one change can take. */
const leaseSeconds = 120;

/**
 * Paddle replaces the whole list of items, so only one process may change a subscription at a time.
 * This is a lease, not a lock, because no transaction stays open while Paddle is called.
 */
export async function withLease<Result>(
  { db }: Shop,
  id: string,
  work: () => Promise<Result>,
): Promise<{ result: Result } | undefined> {
  const subscription = db.updateTable('subscriptions').where('id', '=', id);
  const leased = await subscription
    .set({ leasedUntil: secondsFromNow(leaseSeconds) })
    .where(({ or, eb }) =>
      or([eb('leasedUntil', 'is', null), eb('leasedUntil', '<', secondsFromNow(0))]),
    )
    .returning('id')
    .executeTakeFirst();
  if (!leased) return undefined;
  try {
    return { result: await work() };
  } finally {
    await subscription.set({ leasedUntil: null }).execute();
  }
}

/** Stores what a call to Paddle answers, so that the pages show it before its webhook comes. */
export async function storeAnswer(
  shop: Shop,
  call: Promise<PaddleSubscription>,
): Promise<PaddleSubscription> {
  const atPaddle = await call;
  await inLedger(shop.db, (ledger) => recordSubscription(ledger, atPaddle));
  return atPaddle;
}

/**
 * Makes Paddle renew exactly these members, billing nothing, or cancel when there are none. The
 * items of a subscription that is ending or unpaid are put right if it becomes active again.
 */
export async function renewOnly(
  shop: Shop,
  atPaddle: PaddleSubscription,
  members: readonly Member[],
): Promise<void> {
  if (atPaddle.status === 'cancelled' || atPaddle.endsAt) return;
  if (members.length === 0) return void (await storeAnswer(shop, shop.paddle.cancel(atPaddle)));
  if (atPaddle.status !== 'active') return;

  const { items, newTiers } = planItems(shop.catalogue, await shop.prices(), members);
  if (!areSameItems(items, atPaddle.items))
    await storeAnswer(shop, shop.paddle.setItems(atPaddle.id, items));
  for (const tier of newTiers) {
    await inLedger(shop.db, (ledger) => repriceLinks(ledger, atPaddle.id, tier));
  }
}
