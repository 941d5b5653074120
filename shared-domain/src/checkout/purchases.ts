import type { Line, PlacedOrder } from '@aerodeck/shared-domain';
import { parseCartLines, toCartLine, type Referral } from '@aerodeck/shared-domain/cart';
import { useSyncExternalStore } from 'react';
import { tokenKeptDays } from '../codes';
import { stored } from '../storage/stored';
import { lastSignOut } from './last-sign-out';

/** Where a purchase began, when that was on a site that embeds the shop. */
export interface HandOff extends Referral {
  /** The site asks the API by this id whether its lines were paid. */
  id: string;
  returnUrl?: string;
  /** Only a suggestion for the buyer's address. */
  email?: string;
}

/** This browser's record of one payment, from before the order is placed. */
export interface Purchase {
  idempotencyKey: string;
  startedAt: number;
  email: string;
  lines: Line[];
  /** The cart's lines with the other billing interval, which a second payment takes. */
  rest: Line[];
  /** The order of the first payment, when this is the second. */
  first?: PlacedOrder;
  /** Set when the lines came from another site's cart, and not from the shop's. */
  handOff?: HandOff;
  order?: PlacedOrder;
  /** `settled`: paid, and out of the cart. Modules of version 1.0 write `paid` between the two. */
  stage: 'open' | 'paid' | 'settled';
  /** It was paid, and the buyer has not seen its confirmation. */
  unseen?: boolean;
  /** It is settled because its invoice has been issued, which may not be paid yet. */
  invoiced?: boolean;
  /** The account that it is for, where that is not the buyer's own. */
  accountId?: string;
  /** What came with the cart, whether or not its code could be used. */
  referral?: Referral;
  /** The code that the order is placed with, and the total that was shown with it. */
  discount?: { code: string; total: number; firstOrder?: Pick<PlacedOrder, 'id' | 'token'> };
}

export type PlacedPurchase = Purchase & { order: PlacedOrder };

// A record opens licence keys, and the computer may be shared.
const keptMs = tokenKeptDays * 24 * 60 * 60 * 1000;
const keptCount = 20;

const isRecent = ({ startedAt }: Purchase): boolean => Date.now() - startedAt < keptMs;

const store = stored('aerodeck.purchases', ({ purchases = [] }) => {
  const all = (purchases as unknown[]).filter(isPurchase);
  return { purchases: all.filter(isRecent), hasOld: !all.every(isRecent) };
});

/** Newest first. */
export function readPurchases(): Purchase[] {
  return store.read().purchases;
}

const none: Purchase[] = [];

export function usePurchases(): Purchase[] {
  return useSyncExternalStore(store.subscribe, readPurchases, () => none);
}

export function savePurchase(purchase: Purchase): void {
  write([purchase, ...without(purchase)].sort((a, b) => b.startedAt - a.startedAt));
}

export function forgetPurchase(purchase: Purchase): void {
  write(without(purchase));
}

/** Deletes the records that are a week old, and what those from before a sign-out would give away. */
export function clearOrderTokens(): void {
  const { purchases, hasOld } = store.read();
  const cleared = purchases.map((one) => (isSinceSignOut(one) ? one : anonymous(one)));
  if (hasOld || JSON.stringify(cleared) !== JSON.stringify(purchases)) write(cleared);
}

// An open order keeps its token, with which the next order closes it.
function anonymous(purchase: Purchase): Purchase {
  const paid = isPaid(purchase) && { order: { ...purchase.order, token: '' }, unseen: false };
  const handOff = purchase.handOff && { ...purchase.handOff, email: undefined };
  return { ...purchase, email: '', first: undefined, discount: undefined, handOff, ...paid };
}

/** The token that opens an order for whoever is at the browser now. */
export function findOrderToken(orderId: string): string | undefined {
  const purchase = findByOrder(orderId);
  return purchase && isRecent(purchase) && isSinceSignOut(purchase)
    ? purchase.order?.token
    : undefined;
}

export function isPaid(purchase: Purchase): purchase is PlacedPurchase & { stage: 'settled' } {
  return purchase.stage === 'settled' && purchase.order !== undefined;
}

export function isFor(purchase: Purchase, lines: readonly Line[], handOff?: HandOff): boolean {
  return purchase.handOff?.id === handOff?.id && sameLines(purchase.lines, lines);
}

/** An order keeps the price that it was placed at, so one with another code is never resumed. */
export function hasDiscount(purchase: Purchase, discount: Purchase['discount']): boolean {
  return JSON.stringify(purchase.discount) === JSON.stringify(discount);
}

/** Only such a purchase is resumed or offered to whoever is at the browser now. */
export function isSinceSignOut({ startedAt }: Purchase): boolean {
  return startedAt > lastSignOut();
}

/** A site that suggests another address than it did may have another shopper. */
export function findUnpaid(lines: readonly Line[], handOff?: HandOff): Purchase | undefined {
  return readPurchases()
    .filter(isSinceSignOut)
    .filter((purchase) => purchase.handOff?.email === handOff?.email)
    .find((purchase) => !isPaid(purchase) && isFor(purchase, lines, handOff));
}

export function findByOrder(orderId: string): Purchase | undefined {
  return readPurchases().find(({ order }) => order?.id === orderId);
}

/** The first payment of two, when these lines are the second. */
export function findFirstPayment(lines: readonly Line[]): Purchase | undefined {
  const last = readPurchases().filter(isSinceSignOut).find(isPaid);
  return last && !last.invoiced && sameLines(last.rest, lines) ? last : undefined;
}

/** Without storage the token rides in the fragment, which survives a reload and reaches no server. */
export function orderPath({ id, token }: PlacedOrder): string {
  const fragment = store.survivesReload() ? '' : `#${new URLSearchParams({ token })}`;
  return `/order/${encodeURIComponent(id)}${fragment}`;
}

function without({ idempotencyKey }: Purchase): Purchase[] {
  return readPurchases().filter((other) => other.idempotencyKey !== idempotencyKey);
}

function write(purchases: Purchase[]): void {
  store.write({ format: 1, purchases: purchases.slice(0, keptCount) });
}

function sameLines(a: readonly Line[], b: readonly Line[]): boolean {
  return JSON.stringify(a.map(toCartLine)) === JSON.stringify(b.map(toCartLine));
}

function isPurchase(value: unknown): value is Purchase {
  if (typeof value !== 'object' || value === null) return false;
  const { idempotencyKey, startedAt, email, lines, rest, order, stage, discount } =
    value as Purchase;
  const texts = [
    idempotencyKey,
    email,
    ...(order ? [order.id, order.token, order.transactionId] : []),
    ...(discount ? [discount.code] : []),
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
