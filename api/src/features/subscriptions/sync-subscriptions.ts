import { emailOf } from '../../domain/customers/customers';
import { queueMail } from '../../domain/mail/queue-mail';
import type { Row } from '../../domain/schema/rows';
import type { Shop } from '../../domain/shop';
import { isHeld } from '../../domain/subscriptions/held-subscriptions';
import { hasItem, readMembers } from '../../domain/subscriptions/plan-items';
import { endSeatChange } from '../../domain/subscriptions/seat-changes';
import { markSynced, syncQueue } from '../../domain/subscriptions/sync-queue';
import { secondsFromNow } from '../../platform/database/sql';
import { drain } from '../../platform/jobs/queue';
import type { Pace } from '../../platform/jobs/scheduler';
import type { PaddleSubscription } from '../../vendors/paddle/entities';
import { PaddleUnavailable } from '../../vendors/paddle/errors';
import { applyWaitingPayments } from '../../workflows/apply-payment';
import { withPaymentLock } from '../../workflows/lock-payment';
import { renewOnly, storeAnswer } from './at-paddle';

/** A request that Paddle shows no sign of after so long never reached it. */
const abandonAfterSeconds = 60;

/** The one job that makes Paddle's items equal the linked licences. It retries until they are. */
export function syncDueSubscriptions(shop: Shop, closing: AbortSignal, pace: Pace): Promise<void> {
  return drain(shop.db, syncQueue, closing, {
    pace,
    most: 20,
    async work({ id, syncRequests }: Row<'subscriptions'>) {
      await sync(shop, id);
      await markSynced(shop.db, id, syncRequests);
    },
    report: (subscription, failure) =>
      shop.log.warn({ subscription, ...failure }, 'A subscription lags behind'),
    stopsAll: (error) => error instanceof PaddleUnavailable,
  });
}

async function sync(shop: Shop, id: string): Promise<void> {
  // A held order has no links yet, which must not cancel what the operator may still fulfil.
  if (await isHeld(shop.db, id)) return;
  const atPaddle = await storeAnswer(shop, shop.paddle.subscription(id));
  await resolvePendingSeats(shop, atPaddle);
  const members = await readMembers(shop.db, id);
  await renewOnly(
    shop,
    atPaddle,
    members.filter(({ renewing }) => renewing),
  );
}

/** Seats that may have been charged for must not be taken off again before their payment is in. */
async function resolvePendingSeats(shop: Shop, { id, items }: PaddleSubscription): Promise<void> {
  await withPaymentLock(shop.db, { subscriptionId: id }, async (tx) => {
    const pending = await tx
      .selectFrom('seatChanges')
      .innerJoin('subscriptions', 'subscriptions.id', 'seatChanges.subscriptionId')
      .select(['seatChanges.id', 'priceId', 'seats as quantity', emailOf('ownerId').as('email')])
      .select((eb) => eb('createdAt', '<', secondsFromNow(-abandonAfterSeconds)).as('isOld'))
      .where('subscriptionId', '=', id)
      .where('seatChanges.status', '=', 'pending')
      .executeTakeFirst();
    if (!pending) return;
    if (!pending.isOld || hasItem(items, pending)) {
      throw new Error('Waiting for the payment of added seats.');
    }
    await endSeatChange(tx, pending.id, 'abandoned');
    const paragraphs = [
      `You asked to raise your subscription to ${pending.quantity} seats, but our payment provider did not carry that out.`,
      'No seats were added and you were not charged. Please make the change again in your account.',
    ];
    await queueMail(tx, shop, [
      { to: pending.email, subject: 'Your seats were not added', paragraphs },
    ]);
    await applyWaitingPayments(tx, shop, id);
  });
}
