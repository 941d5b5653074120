import { sql } from 'kysely';
import { isPseudonym, type Customer } from '../../domain/customers/customers';
import { isUnpaid } from '../../domain/invoices/read-invoices';
import type { Db } from '../../domain/schema/tables';
import type { Shop } from '../../domain/shop';
import { listStaff } from '../../domain/staff/staff';
import { anyOf } from '../../platform/database/sql';
import { fingerprintOf } from '../../platform/fingerprint';
import { conflict } from '../../platform/http/problem';
import type { ErasurePlan } from './schemas';
import { knownCustomerAt, traceCustomer, type Traces } from './trace-customer';

export function refusePseudonym(email: string): void {
  if (isPseudonym(email.toLowerCase())) {
    throw conflict('customer-erased', 'This customer was erased already.');
  }
}

export async function previewErasure({ db }: Shop, email: string): Promise<ErasurePlan> {
  refusePseudonym(email);
  const customer = await knownCustomerAt(db, email);
  return planErasure(db, customer, await traceCustomer(db, customer));
}

/** What an erasure ends, what stands in its way, and what it cannot reach. */
export async function planErasure(
  db: Db,
  customer: Customer,
  traces: Traces,
): Promise<ErasurePlan> {
  const { orderIds, ownedIds, heldIds, subscriptionIds, paymentIds } = traces;
  type Counted = Pick<ErasurePlan, 'licences' | 'seats' | 'subscriptions'> & ErasurePlan['left'];
  const { rows } = await sql<Counted>`
    select
      (select count(*) from licences where id = ${anyOf(ownedIds)} and standing <> 'revoked') as licences,
      (select count(holder_id) from licences where id = ${anyOf([...ownedIds, ...heldIds])}) as seats,
      (
        select count(*) from subscriptions
        where id = ${anyOf(subscriptionIds)} and status <> 'cancelled' and ends_at is null
      ) as subscriptions,
      array(select sub from identities where customer_id = ${customer.id} order by 1) as cognito_users,
      array(
        select distinct payer from events, substring(body from '"customer_id":\\s*"(\\w+)"') as payer
        where subject_id = ${anyOf([...paymentIds, ...subscriptionIds])} and payer is not null order by 1
      ) as paddle_customers
  `.execute(db);
  const [{ cognitoUsers, paddleCustomers, ...counts }] = rows as [Counted];
  const ends = { ...counts, orders: orderIds.length };
  return {
    ...ends,
    obstacle: await findObstacle(db, customer, traces),
    left: { cognitoUsers, paddleCustomers },
    fingerprint: fingerprintOf(customer.id, ends),
  };
}

/** Money that is on its way must not arrive for someone who can no longer be told or served. */
async function findObstacle(
  db: Db,
  { id, email }: Customer,
  traces: Traces,
): Promise<string | null> {
  if ((await listStaff(db, email)).length > 0) return 'They are on the staff. Remove them first.';
  const { rows } = await sql<{ obstacle: string }>`
    select 'Invoice ' || coalesce(invoice_number, id) || ' is unpaid. Cancel it first.' as obstacle
    from invoices where id = ${anyOf(traces.paymentIds)} and ${isUnpaid}
    union all select 'Order ' || id || case status
      when 'held' then ' is held. Settle it first.'
      else ' may still be paid. It lapses a day after it was placed.'
    end
    from orders where id = ${anyOf(traces.orderIds)} and status in ('pending', 'held')
    union all select 'Seats are being added to subscription ' || subscription_id || '.'
    from seat_changes where subscription_id = ${anyOf(traces.subscriptionIds)} and status = 'pending'
    union all select 'Subscription ' || subscription_id || ' is being switched to annual.'
    from annual_switches where subscription_id = ${anyOf(traces.subscriptionIds)} and status = 'pending'
    union all select 'A refund of payment ' || payment_id || ' is waiting for Paddle’s approval.'
    from adjustments where payment_id = ${anyOf(traces.paymentIds)} and status = 'pending_approval'
    union all select 'Their account has members. They must hand it over, or remove them, first.'
    from members where account_id = ${id} and state = 'joined'
    union all select 'Event ' || id || ' has not been applied yet.'
    from events where id = ${anyOf(traces.eventIds)} and applied_at is null
  `.execute(db);
  return rows[0]?.obstacle ?? null;
}
