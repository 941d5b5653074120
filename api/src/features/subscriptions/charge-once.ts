import { setTimeout as sleep } from 'node:timers/promises';
import { awaitsInvoice } from '../../domain/invoices/read-invoices';
import type { Locked } from '../../domain/schema/tables';
import type { Shop } from '../../domain/shop';
import {
  endChange,
  findPendingChange,
  type ChangeRef,
} from '../../domain/subscriptions/charged-changes';
import { waitAtMost } from '../../platform/jobs/wait-at-most';
import { PaddleRefusal, PaddleUnavailable, PaddleUnreached } from '../../vendors/paddle/errors';
import type { PaddleItem, Proration } from '../../vendors/paddle/subscription-gateway';
import { applyWaitingPayments } from '../../workflows/apply-payment';
import { withPaymentLock } from '../../workflows/lock-payment';
import { storeAnswer } from './at-paddle';
import { refuse } from './refusals';

/** Paddle rounds each line, and our own figures round once. */
export const roundingCents = 2;

/**
 * What Paddle would charge to replace its items. It may give no credit for an item that was last
 * changed without billing, and the owner would then pay for that time twice.
 */
export async function previewCredited(
  shop: Shop,
  { id, items: before }: { id: string; items: PaddleItem[] },
  after: PaddleItem[],
): Promise<Proration> {
  const unitsOf = (items: PaddleItem[]): number =>
    items.reduce((sum, { quantity }) => sum + quantity, 0);
  const quoted = await shop.paddle.subscriptions.previewCharge(id, after);
  if (quoted.net > 0 && quoted.units > unitsOf(after) - unitsOf(before)) throw refuse('no-credit');
  return quoted;
}

/**
 * Asks once, and never again: the change is made when its payment is reported, and until then the
 * pending row that `begin` writes refuses another.
 */
export async function chargeOnce(
  shop: Shop,
  subscriptionId: string,
  items: PaddleItem[],
  begin: (tx: Locked) => Promise<ChangeRef>,
): Promise<void> {
  const change = await withPaymentLock(shop.db, { subscriptionId }, begin);
  try {
    await storeAnswer(shop, shop.paddle.subscriptions.chargeForItems(subscriptionId, items));
  } catch (error) {
    const certainlyNot = error instanceof PaddleRefusal || error instanceof PaddleUnreached;
    if (!certainlyNot && error instanceof PaddleUnavailable) return;
    if (!certainlyNot) throw error;
    await withPaymentLock(shop.db, { subscriptionId }, async (tx) => {
      await endChange(tx, change, 'refused');
      await applyWaitingPayments(tx, shop, subscriptionId);
    });
    throw error;
  }
}

/** Gives the payment, or its invoice, a few seconds to be reported, while the owner waits. */
export async function awaitPayment(shop: Shop, id: string): Promise<'done' | 'pending'> {
  for (let tries = 0; await findPendingChange(shop.db, id); tries++) {
    if (tries === 3 || (await awaitsInvoice(shop.db, id))) return 'pending';
    await sleep(tries * 1000);
    await waitAtMost(2000, shop.jobs.catchUp('recovery'));
  }
  shop.jobs.wake('mail');
  return 'done';
}
