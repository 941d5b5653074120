import type { Line, OrderRequest } from '@aerodeck/shared-domain';
import type { Host } from '@aerodeck/shared-domain/contract';
import { useSessionStore } from '@aerodeck/shared-domain/session';
import { request } from '../request';
import {
  findFirstPayment,
  forgetPurchase,
  isFor,
  isPaid,
  isSinceSignOut,
  readPurchases,
  savePurchase,
  type PlacedPurchase,
  type Purchase,
} from './purchases';
import { randomId } from './random-id';
import { closeOrder, lookUpOrder } from './was-it-paid';

type Wanted = Pick<Purchase, 'email' | 'lines' | 'rest' | 'handOff'>;

/** With `paid` and `unknown`, the purchase is an earlier one, and no order was placed. */
export interface Placing {
  outcome: 'open' | 'paid' | 'unknown';
  purchase: PlacedPurchase;
}

export function needsOwner(lines: readonly Line[]): boolean {
  return lines.some((line) => line.licenceIds);
}

/**
 * A browser has one order open at a time. This resumes it if it is for the same address and lines.
 * Otherwise it closes that one first, so that a card form in another tab cannot pay it.
 */
export async function placeOrder(host: Host, wanted: Wanted): Promise<Placing> {
  const paidBefore = new Set(
    readPurchases()
      .filter(isPaid)
      .map(({ order }) => order.id),
  );
  const paidSince = (): PlacedPurchase | undefined =>
    readPurchases()
      .filter(isPaid)
      .find(({ order }) => !paidBefore.has(order.id));

  async function inTurn(): Promise<Placing> {
    let resumed: Purchase | undefined;
    for (const earlier of readPurchases().filter((purchase) => !isPaid(purchase))) {
      const same =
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
      purchase: await send(host, { ...(resumed ?? fresh), ...wanted, first }),
    };
  }

  // Pages on plain HTTP have no locks, and blocked storage refuses them.
  const locks = await navigator.locks?.query().then(
    () => navigator.locks,
    () => undefined,
  );
  return locks ? locks.request('aerodeck.order', inTurn) : inTurn();
}

async function send(host: Host, purchase: Purchase): Promise<PlacedPurchase> {
  // The key is stored before the request goes out, so that an answer lost on the way is replayed.
  savePurchase(purchase);
  const { email, lines, handOff, idempotencyKey } = purchase;
  const order =
    purchase.order ??
    (await request(host, 'POST /api/orders', {
      body: { email, lines, handOffId: handOff?.id } satisfies OrderRequest,
      headers: { 'idempotency-key': idempotencyKey },
      token: needsOwner(lines) ? await useSessionStore.getState().getIdToken() : undefined,
    }));
  savePurchase({ ...purchase, order });
  return { ...purchase, order };
}
