import { sql, type RawBuilder } from 'kysely';

// What a subscription means for a licence, for queries that join `licences`, `links` and
// `subscriptions`. The lists of licences and of subscriptions both use these, so they agree.

export const graceDays = 14;

export const renews = sql<boolean>`coalesce(
  links.state = 'renewing' and subscriptions.status in ('active', 'past-due')
    and subscriptions.ends_at is null,
  false
)`;

/** Paddle moves the period forward before it collects, so an overdue payment is for this one. */
export const nextPaymentAt = sql<Date | null>`case subscriptions.status
  when 'active' then subscriptions.period_ends_at
  when 'past-due' then subscriptions.period_starts_at
end`;

/** It still renews, but the last period billed was paid back, so it ends before the next begins. */
export const isPeriodRefunded = sql<boolean>`(
  ${renews} and licences.paid_until + interval '1 day' < links.paid_through
)`;

/** The `endsAt` of `licenceState`, to filter and count by. */
export function coverEndsAt(now: Date): RawBuilder<Date> {
  return sql`case
    when licences.kind = 'trainer' and ${renews} and links.paid_through <= ${now}
      and licences.paid_until <= ${now}
      then licences.paid_until + make_interval(hours => ${sql.lit(graceDays * 24)})
    else licences.paid_until
  end`;
}
