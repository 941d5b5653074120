import type { Line, PlacedOrder } from '@aerodeck/shared-domain';
import { parseCartLines, toCartLine, useCart } from '@aerodeck/shared-domain/cart';
import type { HandOff } from '../hand-off/hand-off';

/** This browser's record of one payment, from before the order is placed. */
export interface Purchase {
  idempotencyKey: string;
  startedAt: number;
  email: string;
  lines: Line[];
  /** The cart's lines with the other billing interval, which a second payment takes. */
  rest: Line[];
  /** Set when the lines came from another site's cart, and not from the shop's. */
  handOff?: HandOff;
  order?: PlacedOrder;
  /** `paid`: the card was accepted. `settled`: the lines have also left the cart. */
  stage: 'open' | 'paid' | 'settled';
}

const storageKey = 'aerodeck.purchases';
// A record opens licence keys, and the computer may be shared.
const keptMs = 7 * 24 * 60 * 60 * 1000;
const keptCount = 20;

// Takes over once the browser has refused a write.
let unstored: Purchase[] | undefined;

/** Newest first. */
export function readPurchases(): Purchase[] {
  if (unstored) return unstored;
  try {
    const { purchases } = JSON.parse(localStorage.getItem(storageKey) ?? '') as {
      purchases: unknown[];
    };
    return purchases.filter(isPurchase).filter(({ startedAt }) => Date.now() - startedAt < keptMs);
  } catch {
    return [];
  }
}

/** Replaces the earlier record of this purchase, and any unpaid try at the same lines. */
export function savePurchase(purchase: Purchase): void {
  const others = readPurchases().filter(
    (other) =>
      other.idempotencyKey !== purchase.idempotencyKey &&
      !(other.stage === 'open' && isFor(other, purchase.lines, purchase.handOff)),
  );
  const purchases = [purchase, ...others].slice(0, keptCount);
  try {
    localStorage.setItem(storageKey, JSON.stringify({ format: 1, purchases }));
    unstored = undefined;
  } catch {
    unstored = purchases;
  }
}

export function findUnsettled(lines: readonly Line[], handOff?: HandOff): Purchase | undefined {
  return readPurchases().find(
    (purchase) => purchase.stage !== 'settled' && isFor(purchase, lines, handOff),
  );
}

export function findByOrder(orderId: string): Purchase | undefined {
  return readPurchases().find(({ order }) => order?.id === orderId);
}

/** The first payment of two, when these lines are the second. */
export function findFirstPayment(lines: readonly Line[]): Purchase | undefined {
  const last = readPurchases().find(({ stage }) => stage === 'settled');
  return last && sameLines(last.rest, lines) ? last : undefined;
}

/** The lines of a hand-off's second payment, until that is made. */
export function findHandedRest({ handOff, rest }: Purchase): Line[] {
  const paid = readPurchases().some(
    (other) => other.stage === 'settled' && isFor(other, rest, handOff),
  );
  return paid ? [] : rest;
}

export function markPaid(purchase: Purchase): void {
  // Another tab may have confirmed this payment first, and its lines leave the cart only once.
  const stored = readPurchases().find((other) => other.idempotencyKey === purchase.idempotencyKey);
  if (stored?.stage !== 'settled') savePurchase({ ...purchase, stage: 'paid' });
}

/** Takes a paid order's lines out of the cart, once, however often its page is opened. */
export function settle(orderId: string): void {
  const purchase = findByOrder(orderId);
  if (!purchase || purchase.stage === 'settled') return;
  savePurchase({ ...purchase, stage: 'settled' });
  if (!purchase.handOff) useCart.getState().removePaid(purchase.lines);
}

/** Without storage the token rides in the fragment, which survives a reload and reaches no server. */
export function orderPath({ id, token }: PlacedOrder): string {
  return `/order/${encodeURIComponent(id)}${unstored ? `#${new URLSearchParams({ token })}` : ''}`;
}

function isFor(purchase: Purchase, lines: readonly Line[], handOff: HandOff | undefined): boolean {
  return purchase.handOff?.id === handOff?.id && sameLines(purchase.lines, lines);
}

function sameLines(a: readonly Line[], b: readonly Line[]): boolean {
  return JSON.stringify(a.map(toCartLine)) === JSON.stringify(b.map(toCartLine));
}

function isPurchase(value: unknown): value is Purchase {
  if (typeof value !== 'object' || value === null) return false;
  const { idempotencyKey, startedAt, email, lines, rest, order, stage } = value as Purchase;
  const texts = [
    idempotencyKey,
    email,
    ...(order ? [order.id, order.token, order.transactionId] : []),
  ];
  return (
    texts.every((text) => typeof text === 'string') &&
    typeof startedAt === 'number' &&
    ['open', 'paid', 'settled'].includes(stage) &&
    [lines, rest].every(
      (list) => Array.isArray(list) && parseCartLines(list).length === list.length,
    )
  );
}
