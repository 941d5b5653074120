import { sql, type Transaction } from 'kysely';
import { lockCustomers } from '../domain/customers/lock-customers';
import { dissolveCustomer } from '../domain/customers/sign-ins';
import { reassignHistory } from '../domain/history/record-history';
import { reassignLicences } from '../domain/licences/owners';
import { passOnName } from '../domain/members/account-names';
import { hasMembers, moveMembers } from '../domain/members/members';
import { reassignNotices } from '../domain/notices/notices';
import { reassignQuotations } from '../domain/orders/quotations';
import { reassignOrders } from '../domain/orders/store-orders';
import type { Locked, Tables } from '../domain/schema/tables';
import { setSubscriptionOwner } from '../domain/subscriptions/record-subscription';
import { anyOf } from '../platform/database/sql';

/**
 * Locks customers for a merge or an erasure, so that no new row can point to them. That also changes
 * the seats that they hold and the transfers made to them, whose owners get the ordinary lock.
 */
export async function lockWholeCustomers(tx: Transaction<Tables>, ids: string[]): Promise<Locked> {
  await sql`select from customers where id = ${anyOf(ids)} order by id for update`.execute(tx);
  const others = sql`select owner_id from licences where holder_id = ${anyOf(ids)}
    union select from_id from transfers where to_id = ${anyOf(ids)}`;
  return lockCustomers(tx, others);
}

/** Whether a merge would bring anything into another's account that its members could see. */
export async function hasBelongings(tx: Locked, id: string, now: Date): Promise<boolean> {
  const { rows } = await sql`
    select 1 as found where exists (select from licences where owner_id = ${id})
      or exists (select from orders where customer_id = ${id} and status <> 'cancelled')
      or exists (select from quotations where customer_id = ${id} and is_listed and expires_at > ${now})
      or exists (select from subscriptions where owner_id = ${id})
      or exists (select from transfers where from_id = ${id} or (to_id = ${id} and status = 'open' and expires_at > ${now}))
  `.execute(tx);
  return rows.length > 0 || hasMembers(tx, id, now);
}

/** Gives all that one customer has to another, and ends the first. */
export async function mergeCustomers(tx: Locked, from: string, into: string): Promise<void> {
  await reassignLicences(tx, from, into);
  await reassignOrders(tx, from, into);
  await reassignQuotations(tx, from, into);
  await setSubscriptionOwner(tx, sql`owner_id = ${from}`, into);
  await reassignHistory(tx, from, into);
  await reassignNotices(tx, from, into);
  await moveMembers(tx, 'accountId', from, into);
  await moveMembers(tx, 'personId', from, into);
  await passOnName(tx, from, into);
  await dissolveCustomer(tx, from, into);
}
