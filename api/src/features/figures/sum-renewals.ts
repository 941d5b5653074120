import { sql } from 'kysely';
import type { Db } from '../../domain/schema/tables';
import { nextPaymentAt, renews } from '../../domain/subscriptions/renewal-terms';
import { addDays } from '../../platform/time';
import { dayOf, type Period } from './period';
import type { Sales } from './schemas';

const dueWithinDays = 30;

/** Amounts are added up by the year and divided last, so that no twelfth is rounded twice. */
function monthly(yearly: number): number {
  return Math.round(yearly / 12);
}

export async function recurringRevenue(
  db: Db,
  { start, end }: Period,
): Promise<Pick<Sales, 'mrr' | 'mrrBefore' | 'mrrDays' | 'churn'>> {
  type Step = Record<'change' | 'renewing' | 'lost' | 'lostYearly', number> & {
    day: string | null;
  };
  // A subscription counts as lost or renewing on its last change alone. No day means before `start`.
  const { rows } = await sql<Step>`
    with words as (
      select subscription_id, at, occurred_at, yearly, lag(yearly, 1, 0::bigint) over in_order as was
      from renewal_amounts
      where at < ${end} and subscription_id in (
        select id from subscriptions where owner_id is not null and not exists (
          select from invoices where invoices.order_id = subscriptions.order_id and invoices.status <> 'paid'
        )
      )
      window in_order as (partition by subscription_id order by at, occurred_at)
    ), changes as (
      select at, yearly, was, lead(at) over in_order is null as is_last
      from words where yearly <> was
      window in_order as (partition by subscription_id order by at, occurred_at)
    )
    select day::text, sum(yearly - was)::bigint as change,
      count(*) filter (where is_last and yearly > 0) as renewing,
      count(*) filter (where is_lost) as lost,
      coalesce(sum(was) filter (where is_lost), 0)::bigint as lost_yearly
    from (
      select *, case when at >= ${start} then ${dayOf(sql`at`)} end as day,
        is_last and yearly = 0 and at >= ${start} as is_lost
      from changes
    ) as dated group by dated.day order by dated.day nulls first
  `.execute(db);

  const sum = (name: Exclude<keyof Step, 'day'>): number =>
    rows.reduce((total, row) => total + row[name], 0);
  let yearly = 0;
  const steps = rows.map(({ day, change }) => ({ day, mrr: monthly((yearly += change)) }));
  return {
    mrr: monthly(yearly),
    mrrBefore: steps.find(({ day }) => day === null)?.mrr ?? 0,
    mrrDays: steps.flatMap(({ day, mrr }) => (day ? { day, mrr } : [])),
    churn: {
      subscriptions: sum('lost'),
      outOf: sum('lost') + sum('renewing'),
      mrr: monthly(sum('lostYearly')),
    },
  };
}

export async function renewalsDue(db: Db, now: Date): Promise<Sales['renewalsDue']> {
  const { rows } = await sql<Sales['renewalsDue']['coming'] & { isOverdue: boolean }>`
    select is_overdue, count(*) as subscriptions, sum(amount)::bigint as amount from (
      select subscriptions.status = 'past-due' as is_overdue, sum(unit_amount) as amount
      from subscriptions join links on links.subscription_id = subscriptions.id
      where ${renews} and ${nextPaymentAt} < ${addDays(now, dueWithinDays)}
      group by subscriptions.id
    ) as due group by is_overdue
  `.execute(db);
  const those = (overdue: boolean): Sales['renewalsDue']['coming'] =>
    rows.find(({ isOverdue }) => isOverdue === overdue) ?? { subscriptions: 0, amount: 0 };
  return { days: dueWithinDays, coming: those(false), overdue: those(true) };
}
