import type { Subscription } from '@aerodeck/shared-domain';
import { sql } from 'kysely';
import { anyOf } from '../../platform/database/sql';
import { notFound } from '../../platform/http/problem';
import { describeInvoice, isUnpaid, readInvoices } from '../invoices/read-invoices';
import type { Shop } from '../shop';
import { readItems } from './read-items';
import { nextPaymentAt } from './renewal-terms';
import { whyEnded } from './why-ended';

const financeAddress = sql<string | null>`(
  select invoice_to ->> 'financeEmail' from orders where orders.id = subscriptions.order_id
)`;

/** The newest first, and those that Paddle has cancelled last. */
export async function listSubscriptions(
  shop: Shop,
  ownerId: string,
  onlyId?: string,
): Promise<Subscription[]> {
  let query = shop.db.selectFrom('subscriptions').selectAll().where('ownerId', '=', ownerId);
  if (onlyId) query = query.where('id', '=', onlyId);
  const rows = await query
    .select([nextPaymentAt.as('dueAt'), financeAddress.as('financeEmail')])
    .orderBy((eb) => eb('status', '=', 'cancelled'))
    .orderBy('startedAt', 'desc')
    .execute();
  const items = await readItems(
    shop,
    rows.map(({ id }) => id),
  );

  const invoiced = rows.filter(({ byInvoice }) => byInvoice).map(({ id }) => id);
  const owed = sql`invoices.subscription_id = ${anyOf(invoiced)} and ${isUnpaid}`;
  const invoices = invoiced.length > 0 ? await readInvoices(shop.db, owed) : [];

  const over: string[] = [];
  const subscriptions = rows.flatMap(
    ({ id, status, dueAt, purchaseOrder, financeEmail, ...row }) => {
      const all = items.filter(({ subscriptionId }) => subscriptionId === id);
      // An order that was refunded while on hold never had anything to renew.
      if (all.length === 0) return [];
      const present = all.filter(({ item }) => item.quantity + item.stopped > 0);
      if (status === 'cancelled' || present.length === 0) over.push(id);
      const unpaid = invoices.filter((one) => one.subscriptionId === id).map(describeInvoice);
      const amount =
        unpaid.findLast(({ reason }) => reason === 'renewal')?.net ??
        all.reduce((sum, group) => sum + group.amount, 0);
      // With nothing left to renew, it is as good as ending before the job has told Paddle.
      const end =
        row.endsAt ?? (all.some(({ item }) => item.quantity > 0) ? null : row.periodEndsAt);
      return {
        id,
        status: status === 'active' && end ? ('ending' as const) : status,
        interval: row.interval,
        startedAt: row.startedAt.toISOString(),
        nextPayment: !end && dueAt ? { date: dueAt.toISOString(), amount } : null,
        endsAt: end?.toISOString() ?? null,
        pausesAt: row.pausesAt?.toISOString() ?? null,
        invoicing: row.byInvoice ? { purchaseOrder, financeEmail, unpaid } : null,
        items: (present.length > 0 ? present : all).map(({ item }) => item),
      };
    },
  );

  const endings = await whyEnded(shop.db, over);
  return subscriptions.map((one) => ({ ...one, ended: endings.get(one.id) ?? null }));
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
