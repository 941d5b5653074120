import type { HandOffStatus, Line, Order, PlacedOrder } from '@aerodeck/shared-domain';
import { forgetReferral, toCartLine, useCart } from '@aerodeck/shared-domain/cart';
import { ApiError, request } from '../request';
import { readHandOffs, saveHandOff } from './hand-offs';
import { inTurn } from './in-turn';
import {
  clearOrderTokens,
  findByOrder,
  forgetPurchase,
  isPaid,
  readPurchases,
  savePurchase,
} from './purchases';

// Every question about a payment goes through this file. The shop gives the answer, and a yes
// takes the lines out of the cart, once. Pages only read what is recorded here.

type Api = { apiUrl: string };
type OrderAccess = Pick<PlacedOrder, 'id' | 'token'>;

/** The order, or nothing when the shop knows none with this id and token. */
export function lookUpOrder(
  api: Api,
  { id, token }: OrderAccess,
  signal?: AbortSignal,
): Promise<Order | undefined> {
  return record(request(api, 'GET /api/orders/{id}', { params: { id }, token, signal }));
}

/** Makes sure that an order is paid already or never will be. Throws while that is unknown. */
export function closeOrder(api: Api, { id, token }: OrderAccess): Promise<Order | undefined> {
  return record(request(api, 'POST /api/orders/{id}/cancel', { params: { id }, token }));
}

async function record(answer: Promise<Order>): Promise<Order | undefined> {
  try {
    const order = await answer;
    if (order.paid) recordPayment(order.id, { unseen: true });
    return order;
  } catch (error) {
    if (error instanceof ApiError && [400, 401, 403, 404].includes(error.status)) return undefined;
    throw error;
  }
}

/** The card form calls this too, since it hears of a payment some seconds before the shop. */
export function recordPayment(orderId: string, { unseen = false } = {}): void {
  const purchase = findByOrder(orderId);
  if (!purchase || isPaid(purchase)) return;
  savePurchase({ ...purchase, stage: 'settled', unseen });
  if (purchase.handOff) return;
  useCart.getState().removePaid(purchase.lines);
  if (purchase.rest.length === 0) forgetReferral(purchase.referral ?? {});
}

/**
 * An order can be paid without its confirmation ever opening here: the tab was closed, or the link
 * in Paddle's e-mail was used. One that cannot be looked up stays open for the next time.
 */
export async function checkOpenOrders(api: Api): Promise<void> {
  clearOrderTokens();
  const open = readPurchases().flatMap((purchase) =>
    isPaid(purchase) ? [] : (purchase.order ?? []),
  );
  await Promise.allSettled(open.map((order) => lookUpOrder(api, order)));
}

/** An invoice counts as paid from its issue. Once it is cancelled, its lines can be ordered again. */
export async function forgetCancelledInvoices(api: Api, id: string): Promise<void> {
  const invoiced = readPurchases()
    .filter(isPaid)
    .filter((one) => one.invoiced && one.handOff?.id === id);
  if (invoiced.length === 0) return;
  // This needs no order's token, which a sign-out deletes.
  const status = await request(api, 'GET /api/hand-offs/{id}', { params: { id } }).catch(
    () => null,
  );
  if (!status) return;
  for (const purchase of invoiced) {
    if (!status.orders?.some((order) => order.id === purchase.order.id)) forgetPurchase(purchase);
  }
}

/** `isLast`: nothing of the hand-off is left to pay. */
type OnOrder = (order: NonNullable<HandOffStatus['orders']>[number], isLast: boolean) => void;

/** The same for an embedding site. Of all its tabs, one hears of each order, once. */
export async function checkHandOffs(api: Api, onOrder?: OnOrder): Promise<void> {
  await inTurn('aerodeck.hand-offs', () => {
    const open = readHandOffs().filter(({ lines }) => lines.length > 0);
    return Promise.allSettled(open.map(({ id }) => checkHandOff(api, id, onOrder)));
  });
}

async function checkHandOff(api: Api, id: string, onOrder?: OnOrder): Promise<void> {
  const status = await request(api, 'GET /api/hand-offs/{id}', { params: { id } });
  const paidIds = new Set([...status.paid, ...(status.invoiced ?? [])].map(withoutAddOns));
  // Read anew: another tab may have had the same answer.
  const sent = readHandOffs().find((other) => other.id === id);
  if (!sent) return;
  const paid = sent.lines.filter((line) => paidIds.has(withoutAddOns(line)));
  const orders = status.orders?.filter((order) => !sent.told.includes(order.id)) ?? [];
  if (paid.length === 0 && orders.length === 0) return;

  const lines = sent.lines.filter((line) => !paid.includes(line));
  const told = [...sent.told, ...orders.map((order) => order.id)];
  saveHandOff({ ...sent, lines, paid: [...sent.paid, ...paid], told });
  useCart.getState().removePaid(paid);
  if (lines.length === 0) forgetReferral(sent.referral ?? {});
  for (const order of orders) onOrder?.(order, lines.length === 0);
}

// The shop leaves out an add-on that it no longer offers. A product's lines are paid together.
function withoutAddOns(line: Line): string {
  return toCartLine({ ...line, addOns: [] }).id;
}
