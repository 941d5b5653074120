import { queueMail } from '../../domain/mail/queue-mail';
import { inLedger } from '../../domain/schema/ledger';
import type { Shop } from '../../domain/shop';
import { isHeld } from '../../domain/subscriptions/held-subscriptions';
import { hasItem, readMembers } from '../../domain/subscriptions/plan-items';
import { secondsFromNow } from '../../platform/database/sql';
import { describeError } from '../../platform/describe-error';
import { retryAt } from '../../platform/jobs/retry-at';
import type { PaddleSubscription } from '../../vendors/paddle/entities';
import { PaddleUnavailable } from '../../vendors/paddle/errors';
import { applyWaitingPayments } from '../../workflows/apply-payment';
import { renewOnly, storeAnswer, withLease } from './at-paddle';

/** A request that Paddle shows no sign of after so long never reached it. */
const abandonAfterSeconds = 60;

/** The one job that makes Paddle's items equal the linked licences. It retries until they are. */
export async function syncDueSubscriptions(shop: Shop, closing: AbortSignal): Promise<void> {
  const { db } = shop;
  const due = await db
    .selectFrom('subscriptions')
    .select(['id', 'syncRequests', 'syncAttempts'])
    .where('syncAt', '<=', secondsFromNow(0))
    .orderBy('syncAt')
    .limit(20)
    .execute();

  for (const { id, syncRequests, syncAttempts } of due) {
    if (closing.aborted) return;
    const subscription = db.updateTable('subscriptions').where('id', '=', id);
    try {
      if (!(await withLease(shop, id, () => sync(shop, id)))) continue;
      await subscription
        .set({ syncAt: null, syncAttempts: 0, syncError: null })
        // A request that came meanwhile needs another run.
        .where('syncRequests', '=', syncRequests)
        .execute();
    } catch (error) {
      const attempts = syncAttempts + 1;
      const syncError = describeError(error);
      shop.log.warn({ subscription: id, attempts, error: syncError }, 'A subscription lags behind');
      await subscription
        .set({ syncAt: retryAt(attempts), syncAttempts: attempts, syncError })
        .execute();
      if (error instanceof PaddleUnavailable) return;
    }
  }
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
  await inLedger(shop.db, async (ledger) => {
    const pending = await ledger
      .selectFrom('seatChanges')
      .innerJoin('subscriptions', 'subscriptions.id', 'seatChanges.subscriptionId')
      .select(['seatChanges.id', 'priceId', 'seats as quantity', 'ownerEmail'])
      .select((eb) => eb('createdAt', '<', secondsFromNow(-abandonAfterSeconds)).as('isOld'))
      .where('subscriptionId', '=', id)
      .where('seatChanges.status', '=', 'pending')
      .$narrowType<{ ownerEmail: string }>()
      .executeTakeFirst();
    if (!pending) return;
    if (!pending.isOld || hasItem(items, pending)) {
      throw new Error('Waiting for the payment of added seats.');
    }
    await ledger
      .updateTable('seatChanges')
      .set({ status: 'abandoned' })
      .where('id', '=', pending.id)
      .execute();
    const paragraphs = [
      `You asked to raise your subscription to ${pending.quantity} seats, but our payment provider did not carry that out.`,
      'No seats were added and you were not charged. Please make the change again in your account.',
    ];
    await queueMail(ledger, shop, [
      { to: pending.ownerEmail, subject: 'Your seats were not added', paragraphs },
    ]);
    await applyWaitingPayments(ledger, shop, id);
  });
}
