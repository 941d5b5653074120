import { findProduct, type SeatPreview, type SeatRequest } from '@aerodeck/shared-domain';
import type { PaidSeats } from '../../domain/schema/subscription-tables';
import type { Shop } from '../../domain/shop';
import type { SeatIncrease } from '../../domain/subscriptions/charged-changes';
import {
  areSameItems,
  planItems,
  priceFor,
  type Member,
} from '../../domain/subscriptions/plan-items';
import { fingerprintOf } from '../../platform/fingerprint';
import { notFound } from '../../platform/http/problem';
import type { PaddleItem } from '../../vendors/paddle/subscription-gateway';
import { previewCredited } from './charge-once';
import { checkShown, chooseRemoved, chooseResumed } from './choose-seats';
import { checkChangeable, type Current } from './owner-change';
import { findPaidSeats } from './paid-seats';
import { isTooSmallToCharge, refuse } from './refusals';

export interface SeatPlan {
  preview: Omit<SeatPreview, 'choices'>;
  /** The product's seats that renew now, and those of them that stop. */
  current: Member[];
  removed: Set<Member>;
  /** The present members that renew afterwards. */
  kept: Member[];
  /** False where seats are resumed, or a refund or transfer has not reached Paddle yet. */
  paddleHasKept: boolean;
  /** All the items afterwards, new seats included. */
  items: PaddleItem[];
  /** What the period's price of the product has been paid for. */
  paid: PaidSeats;
  /** The items with `paid` among them, where free seats have made that differ from `kept`. */
  paidItems: PaddleItem[] | undefined;
  increase: SeatIncrease;
  /** The product's seats among `kept`. */
  joined: Member[];
}

/** Works out a change of seats and its price. It changes nothing. */
export async function planSeats(
  shop: Shop,
  { atPaddle, members }: Current,
  { seats, removeLicenceIds, ...request }: SeatRequest & { fingerprint?: string },
): Promise<SeatPlan> {
  await checkChangeable(shop, atPaddle);
  const { periodStartsAt, periodEndsAt } = atPaddle;
  if (atPaddle.endsAt || !periodStartsAt || !periodEndsAt) throw refuse('subscription-ending');
  const product = findProduct(shop.everSold, request.product)?.key ?? request.product;
  const ofProduct = members.filter((one) => one.product === product && one.kind === 'trainer');
  const current = ofProduct.filter(({ renewing }) => renewing);
  const sample = current[0] ?? ofProduct[0];
  // A switch to annual gives the seats another product.
  if (!sample) throw request.fingerprint ? refuse('plan-changed') : notFound('trainer');

  const stopped = ofProduct.filter(({ renewing }) => !renewing);
  const resumed = chooseResumed(stopped, Math.max(0, seats - current.length));
  const newSeats = Math.max(0, seats - current.length - resumed.length);
  if (newSeats > 0 && !sample.paidUp) throw refuse('renewal-near');
  if (newSeats > 0 && ofProduct.some(({ priceId }) => priceId !== sample.priceId)) {
    throw refuse('mixed-prices');
  }

  const prices = await shop.prices();
  const price = priceFor(shop.catalogue, prices, sample, seats);
  const fingerprint = fingerprintOf(
    [seats, price, periodEndsAt],
    members.map(({ licenceId, renewing, unitAmount }) => [licenceId, renewing, unitAmount]),
    // Only a reduction shows the holders.
    seats < current.length && current.map(({ holderId }) => holderId),
  );
  checkShown({ ...request, seats, removeLicenceIds }, fingerprint, current);
  const removed = chooseRemoved(current, Math.max(0, current.length - seats), removeLicenceIds);
  const kept = [...members.filter((one) => one.renewing && !removed.has(one)), ...resumed];
  const after = planItems(shop.catalogue, prices, [
    ...kept,
    ...Array<Member>(newSeats).fill(sample),
  ]);
  const joined = kept.filter((one) => one.product === product);
  const present = {
    ...priceFor(shop.catalogue, prices, sample, joined.length),
    quantity: joined.length,
  };
  const paidFor =
    newSeats > 0 ? await findPaidSeats(shop.db, atPaddle.id, periodStartsAt, present) : null;
  const paid = paidFor ?? present;
  const increase = {
    ...price,
    subscriptionId: atPaddle.id,
    seats,
    newSeats,
    periodStartsAt,
    periodEndsAt,
    paidFor,
  };
  const before = planItems(shop.catalogue, prices, kept);
  const paddleHasKept = areSameItems(before.items, atPaddle.items);
  const extra = newSeats > 0 ? seats * price.unitAmount - paid.quantity * paid.unitAmount : 0;
  // A lower tier can make more seats cost less. That is free, not credited.
  const due =
    extra > 0
      ? await prorate(
          shop,
          atPaddle,
          increase,
          after.items,
          paddleHasKept && !paidFor ? undefined : extra,
        )
      : nothingDue;

  const preview = {
    currentSeats: current.length,
    seats,
    resumedSeats: resumed.length,
    newSeats,
    unitAmount: price.unitAmount,
    ...due,
    nextPayment: { date: periodEndsAt.toISOString(), amount: after.amount },
    fingerprint,
  };
  const paidItems = paidFor
    ? before.items.map((item) =>
        item.priceId === present.priceId
          ? { priceId: paid.priceId, quantity: paid.quantity }
          : item,
      )
    : undefined;
  return {
    preview,
    current,
    removed,
    kept,
    paddleHasKept,
    items: after.items,
    paid,
    paidItems,
    increase,
    joined,
  };
}

const nothingDue = { dueNow: 0, dueNowWithTax: 0 };

/**
 * Paddle's own figure, unless `fullAmount` is given: Paddle would start from the wrong seats, so
 * then only its rates are used, on what the new seats add to a whole period.
 */
async function prorate(
  shop: Shop,
  atPaddle: Current['atPaddle'],
  { periodStartsAt, periodEndsAt }: SeatIncrease,
  items: PaddleItem[],
  fullAmount: number | undefined,
): Promise<Pick<SeatPreview, 'dueNow' | 'dueNowWithTax'>> {
  const quoted = await previewCredited(shop, atPaddle, items).catch((error: unknown) => {
    if (!isTooSmallToCharge(error)) throw error;
  });
  if (fullAmount === undefined) {
    return quoted && quoted.net > 0
      ? { dueNow: quoted.net, dueNowWithTax: quoted.total }
      : nothingDue;
  }
  const end = periodEndsAt.getTime();
  const rate = quoted?.rate ?? (end - shop.now().getTime()) / (end - periodStartsAt.getTime());
  const dueNow = Math.max(0, Math.round(fullAmount * rate));
  return { dueNow, dueNowWithTax: Math.round(dueNow * (1 + (quoted?.taxRate ?? 0))) };
}
