import { awaitsInvoice } from '../../domain/invoices/read-invoices';
import { selectRows, type Row } from '../../domain/schema/rows';
import type { Shop } from '../../domain/shop';
import { findPendingChange } from '../../domain/subscriptions/charged-changes';
import { isHeld, setStoppedForHold } from '../../domain/subscriptions/held-subscriptions';
import { hasItem, readMembers } from '../../domain/subscriptions/plan-items';
import { markSynced, syncQueue } from '../../domain/subscriptions/sync-queue';
import { noteSettingBack } from '../../domain/subscriptions/undone-changes';
import { hasCancelledInvoice } from '../../domain/subscriptions/why-ended';
import { drain } from '../../platform/jobs/queue';
import type { Pace } from '../../platform/jobs/scheduler';
import type { PaddleSubscription } from '../../vendors/paddle/entities';
import { PaddleUnavailable } from '../../vendors/paddle/errors';
import { giveUpChange } from '../../workflows/give-up-change';
import { withPaymentLock } from '../../workflows/lock-payment';
import { renewOnly, storeAnswer } from './at-paddle';
import { readdressPayer } from './readdress-payer';

/** A request that Paddle shows no sign of after so long never reached it. */
const abandonAfterSeconds = 60;
/** One that Paddle made, and has not billed after so long, never will be. */
const unpaidAfterSeconds = 6 * 3600;

/** The one job that makes Paddle's items equal the linked licences. It retries until they are. */
export function syncDueSubscriptions(shop: Shop, closing: AbortSignal, pace: Pace): Promise<void> {
  return drain(shop.db, syncQueue, closing, {
    pace,
    most: 20,
    async work({ id, syncRequests, stoppedForHold }: Row<'subscriptions'>) {
      await readdressPayer(shop, id);
      await sync(shop, id, stoppedForHold);
      await markSynced(shop.db, id, syncRequests);
    },
    report: (subscription, failure) =>
      shop.log.warn({ subscription, ...failure }, 'A subscription lags behind'),
    stopsAll: (error) => error instanceof PaddleUnavailable,
  });
}

async function sync(shop: Shop, id: string, stoppedForHold: boolean): Promise<void> {
  let atPaddle = await storeAnswer(shop, shop.paddle.subscriptions.get(id));
  if (atPaddle.byInvoice && atPaddle.status !== 'cancelled') {
    const unpaid = selectRows(shop.db, 'subscriptions', { id }).where(hasCancelledInvoice);
    if (await unpaid.executeTakeFirst()) {
      return void (await storeAnswer(shop, shop.paddle.subscriptions.cancel(atPaddle, false)));
    }
  }
  // Invoiced seats come off the items until they are the customer's, or a renewal would bill them.
  if (!(await awaitsInvoice(shop.db, id))) await resolvePendingChange(shop, atPaddle);
  if (await isHeld(shop.db, id)) {
    if (!atPaddle.endsAt) await setStoppedForHold(shop.db, id, true);
    return renewOnly(shop, atPaddle, []);
  }
  await noteSettingBack(shop.db, atPaddle);
  const members = (await readMembers(shop.db, id)).filter(({ renewing }) => renewing);
  if (stoppedForHold) {
    if (members.length > 0 && atPaddle.status === 'active' && atPaddle.endsAt) {
      atPaddle = await storeAnswer(shop, shop.paddle.subscriptions.undoCancel(id));
    }
    await setStoppedForHold(shop.db, id, false);
  }
  await renewOnly(shop, atPaddle, members);
}

/** What may have been charged for must not be taken off again before its payment is in. */
async function resolvePendingChange(shop: Shop, { id, items }: PaddleSubscription): Promise<void> {
  const isUnbilled = await wasNeverBilled(shop, id);
  await withPaymentLock(shop.db, { subscriptionId: id }, async (tx) => {
    const pending = await findPendingChange(tx, id);
    if (!pending) return;
    const isMade = pending.items.every((item) => hasItem(items, item));
    if (isMade ? !isUnbilled : pending.ageSeconds < abandonAfterSeconds) {
      throw new Error('Waiting for the payment of a change.');
    }
    await giveUpChange(tx, shop, id, pending, isMade ? 'unconfirmed' : 'not-made');
  });
}

/** Paddle itself is asked, because the shop may only have missed the news of a payment. */
async function wasNeverBilled(shop: Shop, id: string): Promise<boolean> {
  const pending = await findPendingChange(shop.db, id);
  if (!pending || pending.ageSeconds < unpaidAfterSeconds) return false;
  const charge = await shop.paddle.subscriptions.latestCharge(id);
  const earliest = shop.now().getTime() - (pending.ageSeconds + abandonAfterSeconds) * 1000;
  if (!charge || charge.createdAt.getTime() < earliest) return true;
  const known = selectRows(shop.db, 'payments', { id: charge.id });
  return (await known.executeTakeFirst()) !== undefined;
}
