import type { SeatChange, SeatChangeRequest } from '@aerodeck/shared-domain';
import type { Shop } from '../../domain/shop';
import { recordSeatChange } from '../../domain/subscriptions/charged-changes';
import { requestSync } from '../../domain/subscriptions/sync-queue';
import { anyOf } from '../../platform/database/sql';
import { addSeats } from '../../workflows/add-seats';
import { withPaymentLock } from '../../workflows/lock-payment';
import { storeAnswer } from './at-paddle';
import { awaitPayment, chargeOnce, previewCredited, roundingCents } from './charge-once';
import { changeAsOwner, chooseRenewing, readCurrent, type Current } from './owner-change';
import { planSeats, type SeatPlan } from './plan-seats';
import { isTooSmallToCharge, refuse } from './refusals';

export async function changeSeats(
  shop: Shop,
  id: string,
  request: SeatChangeRequest,
): Promise<SeatChange['status']> {
  async function plan(current: Current, fingerprint?: string): Promise<SeatPlan> {
    const planned = await planSeats(shop, current, { ...request, fingerprint });
    // Even without a fingerprint: a dialog that asked for money did not show seats ending.
    // More than all the seats cost is no preview's amount, but a ceiling that a program has set.
    const { seats, unitAmount } = planned.preview;
    const showedCharge = request.dueNow > 0 && request.dueNow <= seats * unitAmount;
    if (planned.removed.size > 0 && showedCharge) throw refuse('plan-changed');
    if (planned.preview.dueNow > request.dueNow + roundingCents) throw refuse('amount-changed');
    return planned;
  }

  await changeAsOwner(shop, id, async (current) => {
    let planned = await plan(current, request.fingerprint);
    if (planned.preview.newSeats === 0) return chooseRenewing(shop, current, planned.kept);
    if (!planned.paddleHasKept) {
      // Paddle charges the difference from its items, so they must first be the seats paid for.
      await chooseRenewing(shop, current, planned.kept);
      planned = await plan(await readCurrent(shop, id));
    }
    const charged = planned.preview.dueNow > 0 && (await chargeForSeats(shop, planned));
    if (!charged) await giveSeats(shop, planned);
  });

  return awaitPayment(shop, id);
}

/** False when the amount is too small to charge. */
async function chargeForSeats(
  shop: Shop,
  { increase, items, paidItems }: SeatPlan,
): Promise<boolean> {
  const { subscriptionId } = increase;
  try {
    if (paidItems) {
      // Paddle credits the items that it has. Should the charge fail, the job sets them back.
      await requestSync(shop.db, [subscriptionId]);
      const paid = await storeAnswer(
        shop,
        shop.paddle.subscriptions.setItems(subscriptionId, paidItems),
      );
      await previewCredited(shop, paid, items);
    }
    await chargeOnce(shop, subscriptionId, items, (tx) =>
      recordSeatChange(tx, increase, 'pending'),
    );
    return true;
  } catch (error) {
    if (isTooSmallToCharge(error)) return false;
    throw error;
  }
}

/** Seats that cost nothing more stand or fall with the payments for the seats that they join. */
async function giveSeats(shop: Shop, { increase, items, joined, paid }: SeatPlan): Promise<void> {
  await requestSync(shop.db, [increase.subscriptionId]);
  await storeAnswer(shop, shop.paddle.subscriptions.setItems(increase.subscriptionId, items));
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
    await recordSeatChange(tx, { ...increase, paidFor: paid }, 'done');
    await addSeats(tx, shop, increase, {
      at: shop.now(),
      licenceLineIds: licenceLines.map(({ lineId }) => lineId),
      periodLineId: period?.lineId ?? null,
      isFree: true,
    });
  });
}
