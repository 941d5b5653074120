import { findProduct, type AttentionItem } from '@aerodeck/shared-domain';
import { sql } from 'kysely';
import { selectLicences } from '../../domain/licences/licence-state';
import { selectRows } from '../../domain/schema/rows';
import type { Shop } from '../../domain/shop';
import { listSubscriptions } from '../../domain/subscriptions/list-subscriptions';
import { addDays } from '../../platform/time';

const warningDays = 30;

/** What the customer should act on or know about, the most urgent first. */
export async function findAttention(shop: Shop, customerId: string): Promise<AttentionItem[]> {
  const lists = await Promise.all(
    [failedPayments, heldOrders, licencesAtRisk].map((find) => find(shop, customerId)),
  );
  return lists.flat();
}

async function failedPayments(shop: Shop, customerId: string): Promise<AttentionItem[]> {
  const subscriptions = await listSubscriptions(shop, customerId);
  return subscriptions
    .filter(({ status, ended, invoicing }) => status === 'past-due' && !ended && !invoicing)
    .map(({ id, items }) => {
      const seats = items.flatMap(({ kind, cover }) => (kind === 'trainer' && cover ? cover : []));
      return {
        kind: 'payment-failed',
        subscriptionId: id,
        title: joinTitles(items),
        keyEndings: items.flatMap(({ keyEndings }) => keyEndings),
        count: items.reduce((sum, { quantity, stopped }) => sum + quantity + stopped, 0),
        graceEndsAt: seats.map(({ endsAt }) => endsAt).sort()[0] ?? null,
        graceEnded: seats.some(({ ended }) => ended > 0),
      };
    });
}

async function heldOrders({ db }: Shop, customerId: string): Promise<AttentionItem[]> {
  const held = selectRows(db, 'orders', { customerId, status: 'held' });
  const orders = await held.orderBy('seq').execute();
  return orders.map(({ id, lines }) => ({
    kind: 'order-held',
    orderId: id,
    title: joinTitles(lines),
  }));
}

async function licencesAtRisk(shop: Shop, customerId: string): Promise<AttentionItem[]> {
  const now = shop.now();
  const owned = selectLicences(shop.db).where('licences.ownerId', '=', customerId);
  const { rows } = await sql<{
    concern: 'licences-suspended' | 'support-lapsed' | 'support-ending';
    product: string;
    title: string;
    count: number;
    paidUntil: Date;
  }>`
    select product, max(title) as title, count(*), min(paid_until) as paid_until,
      case
        when standing = 'suspended' then 'licences-suspended'
        when paid_until <= ${now} then 'support-lapsed'
        else 'support-ending'
      end as concern
    from (${owned}) as owned
    where standing = 'suspended' or (
      standing = 'good' and kind = 'suite' and (not renews or (period_refunded and not past_due))
        and paid_until <= ${addDays(now, warningDays)}
    )
    group by concern, product
    order by bool_or(standing = 'suspended') desc, min(paid_until), product
  `.execute(shop.db);
  return rows.map(({ concern: kind, product, count, paidUntil, title }) => {
    const group = { product, count, title: findProduct(shop.everSold, product)?.title ?? title };
    return kind === 'licences-suspended'
      ? { kind, ...group }
      : { kind, ...group, paidUntil: paidUntil.toISOString() };
  });
}

function joinTitles(entries: { title: string }[]): string {
  return [...new Set(entries.map(({ title }) => title))].join('; ');
}
