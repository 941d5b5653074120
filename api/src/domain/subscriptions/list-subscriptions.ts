import { findProduct, type Subscription } from '@aerodeck/shared-domain';
import { sql } from 'kysely';
import { anyOf } from '../../platform/database/sql';
import { notFound } from '../../platform/http/problem';
import type { Shop } from '../shop';
import { heldItems } from './held-subscriptions';
import { isInSubscription } from './links';

export async function listSubscriptions(
  { db, catalogue }: Shop,
  ownerId: string,
  onlyId?: string,
): Promise<Subscription[]> {
  let query = db.selectFrom('subscriptions').selectAll().where('ownerId', '=', ownerId);
  if (onlyId) query = query.where('id', '=', onlyId);
  const subscriptions = await query
    .orderBy((eb) => eb('status', '=', 'cancelled'))
    .orderBy('startedAt', 'desc')
    .execute();
  const groups = await db
    .selectFrom('links')
    .innerJoin('subscriptions', 'subscriptions.id', 'links.subscriptionId')
    .innerJoin('licences', 'licences.id', 'links.licenceId')
    .select([
      'subscriptionId',
      'product',
      'kind',
      sql<string>`max(title)`.as('title'),
      sql<number>`max(unit_amount)`.as('unitAmount'),
      sql<number>`count(*) filter (where state = 'renewing')`.as('quantity'),
      sql<number>`count(*) filter (where state = 'stopped' and ${isInSubscription})`.as('stopped'),
      sql<number>`coalesce(sum(unit_amount) filter (where state = 'renewing'), 0)`.as('amount'),
    ])
    .where('subscriptionId', '=', anyOf(subscriptions.map(({ id }) => id)))
    .groupBy(['subscriptionId', 'product', 'kind'])
    .orderBy('product')
    .execute();

  const linked = new Set(groups.map(({ subscriptionId }) => subscriptionId));
  for (const { id } of subscriptions.filter((one) => !linked.has(one.id))) {
    for (const item of await heldItems(db, id)) {
      groups.push({ ...item, subscriptionId: id, amount: item.quantity * item.unitAmount });
    }
  }

  return subscriptions.flatMap(({ id, status, interval, startedAt, endsAt, ...period }) => {
    const all = groups.filter(({ subscriptionId }) => subscriptionId === id);
    // An order that was refunded while on hold never had anything to renew.
    if (all.length === 0) return [];
    const present = all.filter(({ quantity, stopped }) => quantity + stopped > 0);
    const amount = present.reduce((sum, group) => sum + group.amount, 0);
    // With nothing left to renew, it is as good as ending before the job has told Paddle.
    const end = endsAt ?? (amount === 0 ? period.periodEndsAt : null);
    const due = { active: period.periodEndsAt, 'past-due': period.periodStartsAt };
    const date = !end && (status === 'active' || status === 'past-due') && due[status];
    return {
      id,
      status: status === 'active' && end ? 'ending' : status,
      interval,
      startedAt: startedAt.toISOString(),
      nextPayment: date ? { date: date.toISOString(), amount } : null,
      endsAt: end?.toISOString() ?? null,
      items: (present.length > 0 ? present : all).map((group) => ({
        product: group.product,
        title: findProduct(catalogue, group.product)?.title ?? group.title,
        kind: group.kind,
        quantity: group.quantity,
        stopped: group.stopped,
        unitAmount: group.unitAmount,
      })),
    };
  });
}

export async function readSubscription(
  shop: Shop,
  ownerId: string,
  id: string,
): Promise<Subscription> {
  const [subscription] = await listSubscriptions(shop, ownerId, id);
  if (!subscription) throw notFound('subscription');
  return subscription;
}
