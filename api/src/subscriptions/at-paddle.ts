import { inLedger } from '../database/ledger';
import { secondsFromNow } from '../database/sql';
import type { SubscriptionFact } from '../payments/paddle/facts';
import type { Shop } from '../shop';
import { repriceLinks } from './add-seats';
import { areSameItems, planItems, type Member } from './plan-items';
import { recordSubscription } from './record-subscription';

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
export async function remember(
  shop: Shop,
  call: Promise<SubscriptionFact>,
): Promise<SubscriptionFact> {
  const fact = await call;
  await inLedger(shop.db, (ledger) => recordSubscription(ledger, fact));
  return fact;
}

/**
 * Makes Paddle renew exactly these members, billing nothing, or cancel when there are none. The
 * items of a subscription that is ending or unpaid are put right if it becomes active again.
 */
export async function renewOnly(
  shop: Shop,
  fact: SubscriptionFact,
  members: readonly Member[],
): Promise<void> {
  if (fact.status === 'cancelled' || fact.endsAt) return;
  if (members.length === 0) return void (await remember(shop, shop.paddle.cancel(fact)));
  if (fact.status !== 'active') return;

  const { items, newTiers } = planItems(shop.catalogue, await shop.prices(), members);
  if (!areSameItems(items, fact.items)) await remember(shop, shop.paddle.setItems(fact.id, items));
  for (const tier of newTiers) {
    await inLedger(shop.db, (ledger) => repriceLinks(ledger, fact.id, tier));
  }
}
