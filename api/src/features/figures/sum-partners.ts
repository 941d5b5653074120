import { sql, type RawBuilder } from 'kysely';
import type { z } from 'zod';
import { emailOf, isPseudonym } from '../../domain/customers/customers';
import type { Db } from '../../domain/schema/tables';
import type { Shop } from '../../domain/shop';
import { utcDay } from '../../platform/time';
import { movementsIn } from './movements';
import { readPeriod, type Period, type periodSchema } from './period';
import type { PartnerOrders, PartnerReport } from './schemas';
import { takings } from './sum-takings';

/** Without a first day it begins at `first`, the day of the first payment credited to a partner. */
export async function readPartnerPeriod(
  { db, now }: Shop,
  asked: z.infer<typeof periodSchema>,
): Promise<Period & { first: string }> {
  const { rows } = await sql<{ first: Date | null }>`
    select min(paid_at) as first from orders join payments on payments.id = transaction_id
    where partner is not null
  `.execute(db);
  const first = utcDay(rows[0]?.first ?? now());
  const to = asked.to ?? utcDay(now());
  const from = asked.from ?? (first < to ? first : to);
  return { ...readPeriod({ from, to }, now()), first };
}

/**
 * The partners' orders whose own payment moved in the period, which leaves out what their
 * subscriptions charge later. One `counts` if it was paid in the period and stood at its end.
 */
function creditedIn(period: Period): RawBuilder<unknown> {
  // Refunds that add up to a whole payment can leave a cent of rounded VAT, so the status is asked.
  const wasRefunded = sql`status = 'refunded' and not exists (
    select from adjustments where payment_id = transaction_id and action = 'refund'
      and adjustments.status = 'approved' and adjustments.created_at >= ${period.end}
  )`;
  return sql`(
    select orders.id, seq, partner, code, customer_id, transaction_id,
      sales, refunded, charged_back, net,
      was_paid and not (${wasRefunded}) and (net > 0 or sales = 0) as counts
    from orders join (
      select payment_id, ${takings}, bool_or(kind = 'payment') as was_paid
      from ${movementsIn(period)}
      where currency = 'EUR'
        and payment_id in (select transaction_id from orders where partner is not null)
      group by payment_id
    ) as moved on payment_id = transaction_id
  ) as credited`;
}

/** The best first. */
export async function sumPartners(db: Db, period: Period): Promise<PartnerReport['partners']> {
  const sums = ['sales', 'refunded', 'charged_back', 'net'].map(
    (name) => sql`coalesce(sum(${sql.ref(name)}), 0)::bigint as ${sql.ref(name)}`,
  );
  const { rows } = await sql<PartnerReport['partners'][number]>`
    select partners.code as partner, name, count(*) filter (where counts) as orders,
      ${sql.join(sums)}
    from partners left join ${creditedIn(period)} on partner = partners.code
    group by partners.code order by net desc, lower(partners.code)
  `.execute(db);
  return rows;
}

type Credited = Omit<PartnerOrders['orders'][number], 'paidAt'> & { paidAt: Date; email: string };

/** What a partner's figures are the sums of, newest first. */
export async function listPartnerOrders(
  db: Db,
  partner: string,
  period: Period,
  { limit, after }: { limit: number; after?: string },
): Promise<PartnerOrders> {
  const { rows } = await sql<Credited>`
    select credited.*, ${emailOf('customerId')} as email,
      (select paid_at from payments where id = transaction_id)
    from ${creditedIn(period)}
    where partner = ${partner}
      and ${after ? sql`seq < (select seq from orders where id = ${after})` : true}
    order by seq desc limit ${limit + 1}
  `.execute(db);
  const orders = rows.slice(0, limit).map(({ paidAt, email, ...order }) => ({
    ...order,
    paidAt: paidAt.toISOString(),
    email: isPseudonym(email) ? null : email,
  }));
  return { orders, next: rows.length > limit ? (orders.at(-1)?.id ?? null) : null };
}
