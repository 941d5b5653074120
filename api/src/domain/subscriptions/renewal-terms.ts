import { sql, type RawBuilder } from 'kysely';
import { paymentTermDays } from '../../vendors/paddle/invoice-gateway';
import { isUnpaid } from '../invoices/read-invoices';

// What a subscription means for a licence, for queries that join `licences`, `links` and
// `subscriptions`. The lists of licences and of subscriptions both use these, so they agree.

const seatGraceDays = 14;

/** How long a licence runs on while its renewal is unpaid: an invoice's terms, then a seat's grace. */
export function graceDays(kind: string, byInvoice: boolean): number {
  return (byInvoice ? paymentTermDays : 0) + (kind === 'trainer' ? seatGraceDays : 0);
}

export const renews = sql<boolean>`coalesce(
  links.state = 'renewing' and subscriptions.status in ('active', 'past-due')
    and subscriptions.ends_at is null and subscriptions.pauses_at is null,
  false
)`;

/** When a renewal that is billed and unpaid is due. Paddle moves the period on before it collects. */
export const unpaidRenewalAt = sql<Date | null>`case
  when subscriptions.by_invoice then (
    select min(due_at) from invoices where invoices.subscription_id = subscriptions.id
      and origin = 'subscription_recurring' and ${isUnpaid}
  )
  when subscriptions.status = 'past-due' then subscriptions.period_starts_at
end`;

export const nextPaymentAt = sql<Date | null>`case
  when subscriptions.status in ('active', 'past-due')
    then coalesce(${unpaidRenewalAt}, case
      when subscriptions.pauses_at is null then subscriptions.period_ends_at
    end)
end`;

/** It still renews, but the last period billed was paid back, so it ends before the next begins. */
export const isPeriodRefunded = sql<boolean>`(
  ${renews} and licences.paid_until + interval '24 hours' < links.paid_through
)`;

/** The `endsAt` of `licenceState`, to filter and count by. */
export function coverEndsAt(now: Date): RawBuilder<Date> {
  return sql`case
    when ${renews} and links.paid_through <= ${now} and licences.paid_until <= ${now}
      then licences.paid_until + make_interval(hours => 24 * (
        subscriptions.by_invoice::int * ${sql.lit(paymentTermDays)}
          + (licences.kind = 'trainer')::int * ${sql.lit(seatGraceDays)}
      ))
    else licences.paid_until
  end`;
}
