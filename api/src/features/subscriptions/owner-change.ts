import { setTimeout as sleep } from 'node:timers/promises';
import { sql } from 'kysely';
import { recordHistory } from '../../domain/history/record-history';
import { unpaidInvoicesOf } from '../../domain/invoices/read-invoices';
import { selectRows } from '../../domain/schema/rows';
import type { Shop } from '../../domain/shop';
import { findPendingChange } from '../../domain/subscriptions/charged-changes';
import { isHeld } from '../../domain/subscriptions/held-subscriptions';
import { setStopped } from '../../domain/subscriptions/links';
import { readMembers, type Member } from '../../domain/subscriptions/plan-items';
import { requestSync, syncQueue } from '../../domain/subscriptions/sync-queue';
import { lease } from '../../platform/jobs/queue';
import { waitAtMost } from '../../platform/jobs/wait-at-most';
import type { PaddleSubscription } from '../../vendors/paddle/entities';
import { PaddleUnavailable } from '../../vendors/paddle/errors';
import { withPaymentLock } from '../../workflows/lock-payment';
import { renewOnly, storeAnswer } from './at-paddle';
import { refuse } from './refusals';

/** A subscription as Paddle has it at this moment, with the licences in it. */
export interface Current {
  atPaddle: PaddleSubscription;
  members: Member[];
}

export async function readCurrent(shop: Shop, id: string): Promise<Current> {
  const atPaddle = await storeAnswer(shop, shop.paddle.subscriptions.get(id));
  return { atPaddle, members: await readMembers(shop.db, id) };
}

/** Runs a change that the owner is waiting for: alone, and on what Paddle says now. */
export async function changeAsOwner<Result>(
  shop: Shop,
  id: string,
  change: (current: Current) => Promise<Result>,
): Promise<Result> {
  await shop.paddleBudget.admit();
  await waitAtMost(5000, shop.jobs.catchUp('recovery'));
  try {
    for (let waitedMs = 0; waitedMs < 10_000; waitedMs += 100) {
      // Paddle replaces the whole list of items, so only one process may change it at a time.
      const held = await lease(shop.db, syncQueue, sql`id = ${id}`);
      const work = held && readCurrent(shop, id).then(change);
      if (work) return await work.finally(() => held.release());
      await sleep(100);
    }
    throw refuse('change-in-progress');
  } catch (error) {
    // A call that timed out may still land, so the job must not look too soon.
    if (error instanceof PaddleUnavailable) await requestSync(shop.db, [id], 30);
    throw error;
  }
}

/** Refuses a change of items that Paddle, or a payment still on its way, would not allow. */
export async function checkChangeable(
  shop: Shop,
  { id, status, pausesAt }: PaddleSubscription,
): Promise<void> {
  if (status === 'cancelled') throw refuse('subscription-cancelled');
  await checkNoInvoice(shop, id);
  if (status === 'past-due') throw refuse('payment-overdue');
  if (status === 'paused') throw refuse('subscription-paused');
  if (pausesAt) throw refuse('pause-scheduled');
  if (await isHeld(shop.db, id)) throw refuse('order-held');
  if (await findPendingChange(shop.db, id)) throw refuse('change-in-progress');
}

/** An invoice is made out for good, so the subscription must stay what it bills. */
export async function checkNoInvoice(shop: Shop, id: string): Promise<void> {
  if ((await unpaidInvoicesOf(shop.db, id)).length > 0) throw refuse('invoice-unpaid');
}

/**
 * Makes these members the ones that renew. Paddle goes first, so that its refusal changes nothing
 * here. Should the process die in between, the job brings Paddle back to the links.
 */
export async function chooseRenewing(
  shop: Shop,
  { atPaddle, members }: Current,
  chosen: readonly Member[],
): Promise<void> {
  const subscriptionId = atPaddle.id;
  await requestSync(shop.db, [subscriptionId]);
  await renewOnly(shop, atPaddle, chosen);

  const at = shop.now();
  const wanted = new Set(chosen);
  const changed = members.filter((member) => member.renewing !== wanted.has(member));
  const idsOf = (renewing: boolean): string[] =>
    changed.filter((one) => one.renewing === renewing).map((one) => one.licenceId);
  await withPaymentLock(shop.db, { subscriptionId }, async (tx) => {
    await setStopped(tx, subscriptionId, idsOf(false), null);
    await setStopped(tx, subscriptionId, idsOf(true), at);
    const subscription = selectRows(tx, 'subscriptions', { id: subscriptionId });
    const { ownerId: customerId } = await subscription.executeTakeFirstOrThrow();
    const entry = { at, actor: 'customer', customerId, subscriptionId } as const;
    const kind = (one: Member): string => (one.renewing ? 'renewal-stopped' : 'renewal-resumed');
    const entries = changed.map((one) => ({ ...entry, kind: kind(one), licenceId: one.licenceId }));
    await recordHistory(tx, entries);
  });
}
