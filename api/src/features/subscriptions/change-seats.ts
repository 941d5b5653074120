import { setTimeout as sleep } from 'node:timers/promises';
import type { SeatChange, SeatChangeRequest } from '@aerodeck/shared-domain';
import type { Shop } from '../../domain/shop';
import {
  beginSeatChange,
  endSeatChange,
  hasPendingSeats,
} from '../../domain/subscriptions/seat-changes';
import { requestSync } from '../../domain/subscriptions/sync-queue';
import { anyOf } from '../../platform/database/sql';
import { waitAtMost } from '../../platform/jobs/wait-at-most';
import { PaddleRefusal, PaddleUnavailable, PaddleUnreached } from '../../vendors/paddle/errors';
import { addSeats } from '../../workflows/add-seats';
import { applyWaitingPayments } from '../../workflows/apply-payment';
import { withPaymentLock } from '../../workflows/lock-payment';
import { storeAnswer } from './at-paddle';
import { changeAsOwner, chooseRenewing, readCurrent, type Current } from './owner-change';
import { planSeats, type SeatPlan } from './plan-seats';
import { isTooSmallToCharge, refuse } from './refusals';

/** Paddle rounds each line, and our own figure rounds once. */
const roundingCents = 2;

export async function changeSeats(
  shop: Shop,
  id: string,
  request: SeatChangeRequest,
): Promise<SeatChange['status']> {
  async function plan(current: Current): Promise<SeatPlan> {
    const planned = await planSeats(shop, current, request);
    if (planned.preview.dueNow > request.dueNow + roundingCents) throw refuse('amount-changed');
    return planned;
  }

  await changeAsOwner(shop, id, async (current) => {
    let planned = await plan(current);
    if (planned.preview.newSeats === 0) return chooseRenewing(shop, current, planned.kept);
    if (!planned.paddleHasKept) {
      // Paddle charges the difference from its items, so they must first be the seats paid for.
      await chooseRenewing(shop, current, planned.kept);
      planned = await plan(await readCurrent(shop, id));
    }
    const charged = planned.preview.dueNow > 0 && (await chargeForSeats(shop, planned));
    if (!charged) await giveSeats(shop, planned);
  });

  for (let tries = 0; await hasPendingSeats(shop.db, id); tries++) {
    if (tries === 3) return 'pending';
    await sleep(tries * 1000);
    await waitAtMost(2000, shop.jobs.catchUp('recovery'));
  }
  shop.jobs.wake('mail');
  return 'done';
}

/**
 * Asks once, and never again: the seats are issued when the payment is reported, and until then the
 * pending row refuses another change. False when the amount is too small to charge.
 */
async function chargeForSeats(shop: Shop, { increase, items }: SeatPlan): Promise<boolean> {
  const { subscriptionId } = increase;
  const id = await withPaymentLock(shop.db, { subscriptionId }, (tx) =>
    beginSeatChange(tx, increase),
  );
  try {
    await storeAnswer(shop, shop.paddle.chargeForItems(subscriptionId, items));
    return true;
  } catch (error) {
    const certainlyNot = error instanceof PaddleRefusal || error instanceof PaddleUnreached;
    if (!certainlyNot && error instanceof PaddleUnavailable) return true;
    if (!certainlyNot) throw error;
    await withPaymentLock(shop.db, { subscriptionId }, async (tx) => {
      await endSeatChange(tx, id, 'refused');
      await applyWaitingPayments(tx, shop, subscriptionId);
    });
    if (isTooSmallToCharge(error)) return false;
    throw error;
  }
}

/** Seats that cost nothing more stand or fall with the payments for the seats that they join. */
async function giveSeats(shop: Shop, { increase, items, joined }: SeatPlan): Promise<void> {
  await requestSync(shop.db, [increase.subscriptionId]);
  await storeAnswer(shop, shop.paddle.setItems(increase.subscriptionId, items));
  await withPaymentLock(shop.db, increase, async (tx) => {
    const grants = tx
      .selectFrom('grants')
      .select('lineId')
      .where('licenceId', '=', anyOf(joined.map(({ licenceId }) => licenceId)));
    const licenceLines = await grants.distinct().where('kind', '=', 'licence').execute();
    // The first line that paid for the latest period: the renewal, where there has been one.
    const period = await grants
      .where('kind', '=', 'period')
      .where('lineId', 'is not', null)
      .orderBy('endsAt', 'desc')
      .orderBy('id')
      .executeTakeFirst();
    await addSeats(tx, shop, increase, {
      at: shop.now(),
      licenceLineIds: licenceLines.map(({ lineId }) => lineId),
      periodLineId: period?.lineId ?? null,
    });
  });
}
