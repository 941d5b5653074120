import { findProduct, tierFor, type Catalogue } from '@aerodeck/shared-domain';
import { sql } from 'kysely';
import type { PaddleItem } from '../../vendors/paddle/subscription-gateway';
import type { Db } from '../schema/tables';
import type { PriceBook } from '../shop';
import { isInSubscription, isPaidUp } from './links';

/** A licence in a subscription. */
export interface Member extends SeatPrice {
  licenceId: string;
  kind: 'suite' | 'trainer';
  holderId: string | null;
  hasDevice: boolean;
  renewing: boolean;
  paidUp: boolean;
  formerPriceIds: string[];
}

export interface SeatPrice {
  product: string;
  priceId: string;
  unitAmount: number;
}

export interface ItemPlan {
  items: PaddleItem[];
  /** The trainers whose seats move to another tier. */
  newTiers: SeatPrice[];
  /** What a period of the items costs. */
  amount: number;
}

/** Oldest first. */
export function readMembers(db: Db, subscriptionId: string): Promise<Member[]> {
  return db
    .selectFrom('links')
    .innerJoin('subscriptions', 'subscriptions.id', 'links.subscriptionId')
    .innerJoin('licences', 'licences.id', 'links.licenceId')
    .select(['licenceId', 'product', 'kind', 'holderId'])
    .select(['priceId', 'formerPriceIds', 'unitAmount', isPaidUp.as('paidUp')])
    .select((eb) => eb('state', '=', 'renewing').$castTo<boolean>().as('renewing'))
    .select(
      sql<boolean>`exists (select from devices where licence_id = licences.id)`.as('hasDevice'),
    )
    .where('subscriptionId', '=', subscriptionId)
    .where(isInSubscription)
    .orderBy('licences.seq')
    .execute();
}

/** The Paddle items that renew exactly these members, each trainer at the tier of its count. */
export function planItems(
  catalogue: Catalogue,
  prices: PriceBook,
  members: readonly Member[],
): ItemPlan {
  const seats = new Map<string, number>();
  for (const { product } of members) seats.set(product, (seats.get(product) ?? 0) + 1);

  const quantities = new Map<string, number>();
  const newTiers = new Map<string, SeatPrice>();
  let amount = 0;
  for (const member of members) {
    const price = priceFor(catalogue, prices, member, seats.get(member.product) ?? 0);
    if (price.priceId !== member.priceId) newTiers.set(member.product, price);
    quantities.set(price.priceId, (quantities.get(price.priceId) ?? 0) + 1);
    amount += price.unitAmount;
  }
  const items = [...quantities].map(([priceId, quantity]) => ({ priceId, quantity }));
  return { items, newTiers: [...newTiers.values()], amount };
}

/**
 * A subscription keeps the price that it has had for a tier, whatever the catalogue asks today. A
 * price that the shop did not make, as in an adopted subscription, is kept for any count.
 */
export function priceFor(
  catalogue: Catalogue,
  prices: PriceBook,
  { product, priceId, formerPriceIds, unitAmount }: Member,
  seats: number,
): SeatPrice {
  const sold = findProduct(catalogue, product);
  const tier = sold && tierFor(sold, seats);
  if (!tier || !prices.termsOf(priceId)) return { product, priceId, unitAmount };
  for (const id of [priceId, ...formerPriceIds]) {
    const terms = prices.termsOf(id);
    if (terms?.catalogueId === tier.priceId)
      return { product, priceId: id, unitAmount: terms.amount };
  }
  return { product, priceId: prices.priceId(tier), unitAmount: tier.amount };
}

export function areSameItems(a: readonly PaddleItem[], b: readonly PaddleItem[]): boolean {
  return a.length === b.length && a.every((item) => hasItem(b, item));
}

export function hasItem(items: readonly PaddleItem[], wanted: PaddleItem): boolean {
  return items.some((item) => item.priceId === wanted.priceId && item.quantity === wanted.quantity);
}
