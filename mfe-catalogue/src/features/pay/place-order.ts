import type { Line, OrderRequest, PlacedOrder } from '@aerodeck/shared-domain';
import type { Host } from '@aerodeck/shared-domain/contract';
import { request } from '@aerodeck/shared-domain/request';
import { useSessionStore } from '@aerodeck/shared-domain/session';
import { getOrder } from '../order/get-order';
import { findUnsettled, savePurchase, type Purchase } from '../order/purchases';

export type PlacedPurchase = Purchase & { order: PlacedOrder };

export function needsOwner(lines: readonly Line[]): boolean {
  return lines.some((line) => line.licenceIds);
}

/**
 * Places the order, or finds the one that an earlier click, page load or tab placed for the same
 * address and lines. That one may turn out to be paid already.
 */
export async function placeOrder(
  host: Host,
  wanted: Pick<Purchase, 'email' | 'lines' | 'rest' | 'handOff'>,
): Promise<PlacedPurchase> {
  const earlier = findUnsettled(wanted.lines, wanted.handOff);
  const sameBuyer = earlier?.email === wanted.email;
  if (earlier?.order) {
    const { order } = earlier;
    const status = (await getOrder(host, order))?.status ?? 'cancelled';
    if (status !== 'cancelled' && (status !== 'pending' || earlier.stage === 'paid')) {
      return { ...earlier, order, stage: 'paid' };
    }
    if (status === 'pending' && sameBuyer) return { ...earlier, order, rest: wanted.rest };
  }

  // The key is stored before the request goes out, so that an answer lost on the way is replayed.
  const purchase: Purchase =
    earlier && sameBuyer && !earlier.order
      ? earlier
      : { ...wanted, idempotencyKey: randomKey(), startedAt: Date.now(), stage: 'open' };
  savePurchase(purchase);
  const body: OrderRequest = {
    email: purchase.email,
    lines: purchase.lines,
    handOffId: purchase.handOff?.id,
  };
  const order = await request<PlacedOrder>(host, 'POST /api/orders', {
    body,
    headers: { 'idempotency-key': purchase.idempotencyKey },
    token: needsOwner(body.lines) ? await useSessionStore.getState().getIdToken() : undefined,
  });
  savePurchase({ ...purchase, order });
  return { ...purchase, order };
}

// crypto.randomUUID exists only on HTTPS pages and on loopback.
function randomKey(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}
