import { sql, type RawBuilder } from 'kysely';
import { addDays } from '../../platform/time';
import { fromInvoices, invoiceOwner } from '../invoices/read-invoices';
import { selectLicences, statusAt } from '../licences/licence-state';
import type { Db } from '../schema/tables';
import { isInSubscription } from '../subscriptions/links';
import { coverEndsAt, nextPaymentAt } from '../subscriptions/renewal-terms';

// A turn is something true now that a customer should hear of. Turns are read from the state, and
// not from events, so neither the order of events nor their repetition can change what is sent.

export type Kind =
  | 'renewal-ahead'
  | 'renewal-failed'
  | 'renewal-stopped'
  | 'cancelled'
  | 'refunded'
  | 'invoice'
  | 'end-ahead'
  | 'course-end-ahead'
  | 'seat-stopped'
  | 'seat-ended';

export interface Turn {
  kind: Kind;
  /** Of a subscription, a refund, an invoice or a licence. */
  subjectId: string;
  /** A later date for the same subject is another turn. */
  about: Date;
  ownerId: string;
  /** Who is told. */
  customerId: string;
  subscriptionId: string | null;
}

const warningDays = 30;
/** For what is paid a month at a time, which is always within 30 days of its end. */
const shortWarningDays = 7;
const courseWarningDays = 7;
/** As long as Paddle keeps events. It spares reading every old refund and cancellation each time. */
const lookBackDays = 90;

/** These are only true before their date, so they are never about the past. */
export const reminders: Kind[] = ['renewal-ahead', 'end-ahead', 'course-end-ahead'];
/** A licence's next owner or holder is told again. */
export const toldToEach: Kind[] = ['end-ahead', 'course-end-ahead', 'seat-stopped', 'seat-ended'];
/** Time alone brings these about, and finding them reads many licences. */
export const byCalendar: Kind[] = [...reminders, 'seat-ended'];

/** For each kind, a query for the columns of `Turn` after the first. */
export function turnsAt(db: Db, now: Date): Record<Kind, RawBuilder<unknown>> {
  const [soon, lately] = [addDays(now, warningDays), addDays(now, -lookBackDays)];
  const ofSubscriptions = (about: RawBuilder<unknown>): RawBuilder<unknown> =>
    sql`select id, ${about}, owner_id, owner_id, id from subscriptions`;
  const isRunning = sql`status = 'active' and ends_at is null and pauses_at is null`;
  const lastLink = (column: string): RawBuilder<unknown> => sql`(
    select ${sql.ref(column)} from links join subscriptions on id = subscription_id
    where licence_id = licence.id order by first_period_starts_at desc limit 1
  )`;
  const licences = selectLicences(db).select([
    statusAt(now).as('status'),
    coverEndsAt(now).as('endsAt'),
    sql`links.state = 'stopped' and links.paid_through > ${now}`.as('isStopped'),
  ]);
  const ofLicences = (told: string): RawBuilder<unknown> =>
    sql`select id::text, paid_until, owner_id, ${sql.ref(told)}, ${lastLink('subscriptionId')}
      from (${licences}) as licence`;

  return {
    'renewal-ahead': sql`${ofSubscriptions(sql`period_ends_at`)}
      where ${isRunning} and interval = 'annual'
        and period_ends_at > ${now} and period_ends_at <= ${soon}`,
    'renewal-failed': sql`${ofSubscriptions(nextPaymentAt)} 
      where status = 'past-due' and not by_invoice`,
    'renewal-stopped': sql`select id, max(left_at), owner_id, owner_id, id
      from subscriptions join links on subscription_id = id
      where ${isRunning} and state = 'stopped' and paid_through > ${now} and ${isInSubscription}
      group by id`,
    // About the time when it last began to run, because a scheduled end and its arrival are one turn.
    cancelled: sql`${ofSubscriptions(sql`coalesce((
        select max(at) from history
        where subscription_id = subscriptions.id and kind = 'subscription-active'
      ), started_at)`)} where ends_at > ${lately} and not stopped_for_hold`,
    refunded: sql`select adjustments.id, adjustments.created_at,
        coalesce(owner_id, customer_id), coalesce(owner_id, customer_id), subscription_id
      from adjustments join payments on payments.id = payment_id
      left join subscriptions on subscriptions.id = subscription_id
      left join orders on orders.id = payments.order_id
      where action = 'refund' and adjustments.status = 'approved' and applied
        and adjustments.created_at > ${lately}`,
    // Each state has a later date than the one before it.
    invoice: sql`select invoices.id, case invoices.status
          when 'open' then billed_at when 'overdue' then due_at
          else due_at + interval '1 second'
        end, ${invoiceOwner}, ${invoiceOwner}, null::text
      from ${fromInvoices}
      where invoices.status <> 'paid' and invoices.updated_at > ${lately}
        and (invoice_number is not null or billed_at < ${addDays(now, -1 / 24)})`,
    'end-ahead': sql`${ofLicences('ownerId')}
      where standing = 'good' and (not renews or (period_refunded and not past_due))
        and ends_at > ${now} and ends_at <= ${soon} and (
          ends_at <= ${addDays(now, shortWarningDays)} or (
            ${lastLink('interval')} is distinct from 'monthly'
            and ends_at > purchased_at + make_interval(hours => 24 * ${sql.lit(2 * warningDays)})
          )
        )`,
    // A student who was given the date a day before the reminder is due, or later, needs none.
    'course-end-ahead': sql`select id::text, course_ends_at, owner_id, holder_id, null::text
      from (${licences}) as licence
      where course_ends_at > ${now} and course_ends_at <= ${addDays(now, courseWarningDays)}
        and course_told_at < course_ends_at - make_interval(hours => 24 * ${sql.lit(courseWarningDays + 1)})
        and status = 'active'`,
    'seat-stopped': sql`${ofLicences('holderId')}
      where holder_id <> owner_id and is_stopped and status = 'active'
        and (course_ends_at is null or course_ends_at > ends_at)`,
    // A seat that renews and has not failed to may only be waiting for the news of its payment.
    // The operator's revocation is documented to send no mail.
    'seat-ended': sql`${ofLicences('holderId')}
      where holder_id <> owner_id and status in ('expired', 'revoked') and restriction is null
        and (not renews or past_due or period_refunded)`,
  };
}
