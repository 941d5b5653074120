import type { Line, OrderRequest, PlacedOrder } from '@aerodeck/shared-domain';
import { forgetReferral, useCart, useReferral } from '@aerodeck/shared-domain/cart';
import type { Host } from '@aerodeck/shared-domain/contract';
import { ApiError, request } from '../request';
import { inTurn } from './in-turn';
import {
  findFirstPayment,
  forgetPurchase,
  hasDiscount,
  isFor,
  isPaid,
  isSinceSignOut,
  readPurchases,
  savePurchase,
  type PlacedPurchase,
  type Purchase,
} from './purchases';
import { randomId } from './random-id';
import { signedAs } from './signed-as';
import { closeOrder, lookUpOrder, recordPayment } from './was-it-paid';

type Wanted = Pick<
  Purchase,
  'email' | 'lines' | 'rest' | 'handOff' | 'accountId' | 'referral' | 'discount'
>;
type OnTerms = Required<Pick<OrderRequest, 'invoice' | 'total'>>;

/** With `paid` and `unknown`, the purchase is an earlier one, and no order was placed. */
export interface Placing {
  outcome: 'open' | 'paid' | 'unknown';
  purchase: PlacedPurchase;
}

export function needsOwner(lines: readonly Line[]): boolean {
  return lines.some((line) => line.licenceIds);
}

/**
 * A browser has one order open at a time. This resumes it if it is for the same address, lines,
 * code and partner. Otherwise it closes that one first, so that a card form in another tab cannot
 * pay it. An order on terms is settled as soon as it is placed.
 */
export async function placeOrder(host: Host, wanted: Wanted, onTerms?: OnTerms): Promise<Placing> {
  const paidBefore = new Set(
    readPurchases()
      .filter(isPaid)
      .map(({ order }) => order.id),
  );
  const paidSince = (): PlacedPurchase | undefined =>
    readPurchases()
      .filter(isPaid)
      .find(({ order }) => !paidBefore.has(order.id));

  async function place(): Promise<Placing> {
    let resumed: Purchase | undefined;
    for (const earlier of readPurchases().filter((purchase) => !isPaid(purchase))) {
      const same =
        // An invoice whose answer was lost keeps its key whatever the code, so there is no second.
        (onTerms ? !earlier.order : hasTerms(earlier, wanted)) &&
        isSinceSignOut(earlier) &&
        earlier.email === wanted.email &&
        isFor(earlier, wanted.lines, wanted.handOff);
      const { order } = earlier;
      try {
        const found = order && (await (same ? lookUpOrder : closeOrder)(host, order));
        if (same && (!order || found?.status === 'pending')) resumed = earlier;
        else if (!found?.paid) forgetPurchase(earlier);
      } catch (error) {
        if (!order) throw error;
        return { outcome: 'unknown', purchase: { ...earlier, order } };
      }
    }
    const paid = paidSince();
    if (paid) return { outcome: 'paid', purchase: paid };
    const first = findFirstPayment(wanted.lines)?.order;
    const fresh = { idempotencyKey: randomId(), startedAt: Date.now(), stage: 'open' } as const;
    return {
      outcome: 'open',
      purchase: await send(host, { ...(resumed ?? fresh), ...wanted, first }, onTerms),
    };
  }

  return inTurn('aerodeck.order', place);
}

function hasTerms(earlier: Purchase, { discount, referral }: Wanted): boolean {
  return hasDiscount(earlier, discount) && earlier.referral?.partner === referral?.partner;
}

async function send(host: Host, purchase: Purchase, onTerms?: OnTerms): Promise<PlacedPurchase> {
  // The key is stored before the request goes out, so that an answer lost on the way is replayed.
  savePurchase(purchase);
  const { email, lines, handOff, idempotencyKey, accountId, referral, discount } = purchase;
  const terms = { partner: referral?.partner, ...discount, ...onTerms };
  const isSigned = !purchase.order && (onTerms || needsOwner(lines));
  const signed = isSigned ? await signedAs(accountId) : undefined;
  const order =
    purchase.order ??
    (await request(host, 'POST /api/orders', {
      body: { email, lines, handOffId: handOff?.id, ...terms } satisfies OrderRequest,
      headers: { ...signed?.headers, 'idempotency-key': idempotencyKey },
      token: signed?.token,
    }).catch((error: unknown) => {
      if (!(error instanceof ApiError) || error.code !== 'idempotency-key-reused') throw error;
      forgetPurchase(purchase);
      const advice = 'Your earlier try got through. Look under My orders before you order again.';
      throw new ApiError(409, advice, error.code);
    }));
  savePurchase({ ...purchase, order, invoiced: onTerms && true });
  if (onTerms) recordPayment(order.id);
  return { ...purchase, order };
}

/** Keeps an order that a quote's page placed on terms, and takes its lines out of the cart. */
export function recordInvoiced(order: PlacedOrder, email: string, lines: Line[]): void {
  const record = { idempotencyKey: order.id, startedAt: Date.now(), stage: 'open' } as const;
  const hadLines = useCart.getState().lines.length > 0;
  savePurchase({ ...record, email, lines, rest: [], order, invoiced: true });
  recordPayment(order.id);
  if (hadLines && useCart.getState().lines.length === 0) forgetReferral(useReferral.getState());
}
