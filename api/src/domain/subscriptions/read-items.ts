import { findProduct, type SubscriptionItem } from '@aerodeck/shared-domain';
import { sql, type RawBuilder } from 'kysely';
import { anyOf } from '../../platform/database/sql';
import type { Shop } from '../shop';
import { heldItems } from './held-subscriptions';
import { isInSubscription } from './links';
import { coverEndsAt, isPeriodRefunded, unpaidRenewalAt } from './renewal-terms';

export interface BilledItem {
  subscriptionId: string;
  item: SubscriptionItem;
  /** Its share of the next payment. */
  amount: number;
}

/** An unpaid renewal was made out when its period began, and what has left since is still in it. */
const isBilled = sql`(state = 'renewing' or (
  ${unpaidRenewalAt} is not null and left_at > subscriptions.period_starts_at
))`;

/** A licence that has gone to someone else has a key that is none of this owner's business. */
const keyEndings = sql<string[]>`coalesce((
  array_agg(right(key, 5) order by ${isInSubscription} desc, licences.seq)
    filter (where licences.owner_id = subscriptions.owner_id)
)[1:3], '{}')`;

const countOf = (which: RawBuilder<unknown>): RawBuilder<number> =>
  sql`count(*) filter (where ${isInSubscription} and ${which})`;

/** One for each product that is, or was, in each of the subscriptions. */
export async function readItems(shop: Shop, ids: string[]): Promise<BilledItem[]> {
  const now = shop.now();
  const present = sql`filter (where ${isInSubscription})`;
  const groups = await shop.db
    .selectFrom('links')
    .innerJoin('subscriptions', 'subscriptions.id', 'links.subscriptionId')
    .innerJoin('licences', 'licences.id', 'links.licenceId')
    .select([
      'subscriptionId',
      'product',
      'kind',
      sql<string>`max(title)`.as('title'),
      sql<number>`coalesce(max(unit_amount) filter (where state = 'renewing'), max(unit_amount))`.as(
        'unitAmount',
      ),
      sql<number>`coalesce(sum(unit_amount) filter (where ${isBilled}), 0)`.as('amount'),
      countOf(sql`state = 'renewing'`).as('quantity'),
      countOf(sql`state = 'stopped'`).as('stopped'),
      keyEndings.as('keyEndings'),
      sql<Date | null>`min(paid_until) ${present}`.as('paidUntil'),
      sql<Date>`max(paid_until) ${present}`.as('lastPaidUntil'),
      sql<Date>`min(${coverEndsAt(now)}) ${present}`.as('endsAt'),
      countOf(sql`paid_until <= ${now}`).as('unpaid'),
      countOf(sql`${coverEndsAt(now)} <= ${now}`).as('ended'),
      countOf(isPeriodRefunded).as('refunded'),
    ])
    .where('subscriptionId', '=', anyOf(ids))
    .groupBy(['subscriptionId', 'product', 'kind'])
    .orderBy('product')
    .execute();

  const items = groups.map(({ subscriptionId, amount, ...group }): BilledItem => {
    const { paidUntil, lastPaidUntil, endsAt, unpaid, ended, refunded, ...item } = group;
    const cover = paidUntil && {
      paidUntil: paidUntil.toISOString(),
      lastPaidUntil: lastPaidUntil.toISOString(),
      endsAt: endsAt.toISOString(),
      ...{ unpaid, ended, refunded },
    };
    const title = findProduct(shop.everSold, item.product)?.title ?? item.title;
    return { subscriptionId, amount, item: { ...item, title, cover } };
  });

  const linked = new Set(groups.map(({ subscriptionId }) => subscriptionId));
  for (const subscriptionId of ids.filter((id) => !linked.has(id))) {
    for (const held of await heldItems(shop.db, subscriptionId)) {
      const item = { ...held, keyEndings: [], cover: null };
      items.push({ subscriptionId, item, amount: item.quantity * item.unitAmount });
    }
  }
  return items;
}
