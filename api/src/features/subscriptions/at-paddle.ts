import type { Shop } from '../../domain/shop';
import { repriceLinks } from '../../domain/subscriptions/links';
import { areSameItems, planItems, type Member } from '../../domain/subscriptions/plan-items';
import { recordSubscription } from '../../domain/subscriptions/record-subscription';
import type { PaddleSubscription } from '../../vendors/paddle/entities';
import { withPaymentLock } from '../../workflows/lock-payment';
import { refuse } from './refusals';

/** Stores what a call to Paddle answers, so that the pages show it before its webhook comes. */
export async function storeAnswer(
  shop: Shop,
  call: Promise<PaddleSubscription>,
): Promise<PaddleSubscription> {
  const atPaddle = await call;
  const about = { subscriptionId: atPaddle.id };
  await withPaymentLock(shop.db, about, (tx) => recordSubscription(tx, atPaddle));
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
  if (members.length === 0)
    return void (await storeAnswer(shop, shop.paddle.subscriptions.cancel(atPaddle)));
  if (atPaddle.status !== 'active') return;

  const prices = await shop.prices();
  const { items, newTiers } = planItems(shop.catalogue, prices, members);
  // Items of another interval would begin a new period, and so throw away one that was paid for.
  const intervals = items.flatMap(({ priceId }) => prices.termsOf(priceId)?.frequency ?? []);
  if (intervals.some((interval) => interval !== atPaddle.interval)) throw refuse('other-interval');
  if (!areSameItems(items, atPaddle.items))
    await storeAnswer(shop, shop.paddle.subscriptions.setItems(atPaddle.id, items));
  for (const tier of newTiers) {
    await withPaymentLock(shop.db, { subscriptionId: atPaddle.id }, (tx) =>
      repriceLinks(tx, atPaddle.id, tier),
    );
  }
}
