import { sql, type RawBuilder } from 'kysely';
import { emailOf } from '../../domain/customers/customers';
import { eventQueue } from '../../domain/events/events';
import { fromInvoices, invoiceOwner } from '../../domain/invoices/read-invoices';
import { mailQueue } from '../../domain/mail/send-mail';
import type { Database } from '../../domain/schema/open-database';
import type { Db } from '../../domain/schema/tables';
import { measureQueue, type QueueLength } from '../../platform/jobs/queue';

/** A row of a list. What each list selects beyond its id is for the operator to read. */
export type BacklogItem = { id: string } & Record<string, unknown>;

interface BacklogList {
  summary: string;
  /** Its items, oldest first. */
  query: RawBuilder<unknown>;
}

/** All that the shop could not deal with alone, by the name of its admin route. */
export const backlogLists = {
  'held-orders': {
    summary: 'Paid orders that differ from their payment or no longer apply',
    query: sql`select id, ${emailOf('customerId')} as email, transaction_id, total, created_at, hold_reason as reason
      from orders where status = 'held' order by seq`,
  },
  'unclaimed-payments': {
    summary: 'Purchases at the shop’s prices that have no order, and whose order cannot be rebuilt',
    query: sql`select id, id as transaction_id, coalesce(payments.total, invoices.total) as total,
        coalesce(payments.subscription_id, invoices.subscription_id) as subscription_id,
        coalesce(paid_at, billed_at) as created_at, case
          when is_refunded then 'It was refunded, but its subscription renews. Cancel that at Paddle.'
          else coalesce(reason, last_error)
        end as reason
      from unclaimed_transactions as lost left join payments using (id) left join invoices using (id),
        lateral (select exists (select from adjustments where payment_id = lost.id
          and action = 'refund' and status = 'approved' and whole) as is_refunded) as refund
      where coalesce(reason, last_error) is not null and invoices.status is distinct from 'cancelled'
        and (not is_refunded or exists (select from subscriptions
          where id = payments.subscription_id and status <> 'cancelled' and ends_at is null))
      order by lost.seq`,
  },
  'overdue-invoices': {
    summary: 'Invoices that are past their due date, to chase or to cancel',
    query: sql`select invoices.id, invoice_number, customers.email, invoices.purchase_order,
        invoices.total, due_at, case
          when origin = 'subscription_recurring' then 'It is for a renewal.'
          when released_at is null then 'No keys have been given out for it.'
          else 'Its keys were released, and work until it is cancelled.'
        end as reason
      from ${fromInvoices} join customers on customers.id = ${invoiceOwner}
      where invoices.status = 'overdue' order by due_at`,
  },
  'failed-events': {
    summary: 'Events that could not be applied and are being retried',
    query: sql`select id, type, subject_id, occurred_at, attempts, last_error as error
      from events where applied_at is null and attempts > 0 order by occurred_at`,
  },
  'unmatched-refunds': {
    summary: 'Approved refunds that paid back something which the shop has not undone',
    query: sql`select refund.id, payment_id as transaction_id, order_id, refund.total, reason, created_at
      from adjustments as refund left join payments on payments.id = payment_id
      where action = 'refund' and status = 'approved' and not matched order by created_at`,
  },
  'rejected-refunds': {
    summary: 'Refunds that Paddle turned down, and that nobody has asked for again',
    query: sql`select refund.id, payment_id as transaction_id, order_id, refund.total, reason, created_at
      from adjustments as refund join payments on payments.id = payment_id
      where action = 'refund' and status = 'rejected' and not matched and not exists (
        select from adjustments as later where later.payment_id = refund.payment_id
          and later.action = 'refund' and (later.created_at, later.id) > (refund.created_at, refund.id)
      ) order by created_at`,
  },
  'doubtful-payments': {
    summary: 'Renewals and changes that paid for more or less than the linked licences',
    query: sql`select id, subscription_id, order_id, total, paid_at, problem as reason
      from payments where problem is not null order by paid_at`,
  },
  'stuck-subscriptions': {
    summary: 'Subscriptions whose items at Paddle could not yet be made equal to their licences',
    query: sql`select id, ${emailOf('ownerId')} as email, attempts, last_error as error
      from subscriptions where retry_at is not null and last_error is not null order by attempts desc`,
  },
  'undone-changes': {
    summary: 'Subscriptions that were reduced at Paddle, and that the shop has set back',
    query: sql`select id, ${emailOf('ownerId')} as email, undone_change as reason
      from subscriptions where undone_change is not null order by id`,
  },
  'failed-mail': {
    summary: 'Mail that is being retried, or whose address the server refused',
    query: sql`select id, recipient, subject, status, created_at, attempts, last_error as error
      from outbox where status <> 'sent' and attempts > 0 order by seq`,
  },
} satisfies Record<string, BacklogList>;

export type ListName = keyof typeof backlogLists;
export const listNames = Object.keys(backlogLists) as [ListName, ...ListName[]];

export async function readList(db: Db, list: ListName, limit: number): Promise<BacklogItem[]> {
  return (await sql<BacklogItem>`${backlogLists[list].query} limit ${limit}`.execute(db)).rows;
}

export async function findItem(
  db: Db,
  list: ListName,
  id: string,
): Promise<BacklogItem | undefined> {
  const query = sql<BacklogItem>`select * from (${backlogLists[list].query}) as items where id::text in (${id}, lower(${id}))`;
  return (await query.execute(db)).rows[0];
}

export async function readBacklog({
  db,
}: Database): Promise<Record<'events' | 'mail', QueueLength>> {
  return { events: await measureQueue(db, eventQueue), mail: await measureQueue(db, mailQueue) };
}
