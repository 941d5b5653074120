import { sql, type RawBuilder } from 'kysely';
import { emailOf, type Customer } from '../../domain/customers/customers';
import type { Acting } from '../../domain/history/acting';
import { entryMayMention, recordHistory } from '../../domain/history/record-history';
import { summariseOrder } from '../../domain/orders/order';
import type { Shop } from '../../domain/shop';
import { anyOf } from '../../platform/database/sql';
import { readLicences } from './read-licences';
import type { CustomerData } from './schemas';
import { knownCustomerAt, traceCustomer, type Traces } from './trace-customer';

/** All that the shop stores about an address, fit to hand to the person behind it. */
export async function exportCustomer(shop: Shop, typed: string, by: Acting): Promise<CustomerData> {
  const at = shop.now();
  const customer = await knownCustomerAt(shop.db, typed);
  const snapshot = shop.db.transaction().setIsolationLevel('repeatable read');
  const data = await snapshot.execute(async (db) => {
    const traces = await traceCustomer(db, customer);
    const owned = await readLicences(db, shop, sql`licences.owner_id = ${customer.id}`);
    const orders = db.selectFrom('orders').selectAll().where('customerId', '=', customer.id);
    const events = db.selectFrom('events').select('body').where('id', '=', anyOf(traces.eventIds));
    const lists: Record<string, unknown[]> = {
      licences: owned.map(({ ownerId, ...licence }) => licence),
      orders: (await orders.orderBy('seq').execute()).map(summariseOrder),
      paddleEvents: (await events.orderBy('occurredAt').execute()).map(({ body }): unknown =>
        JSON.parse(body),
      ),
    };
    for (const [name, query] of Object.entries(plainLists(customer, traces))) {
      lists[name] = (await query.execute(db)).rows;
    }
    return lists;
  });
  const entry = { at, kind: 'customer-exported', customerId: customer.id };
  await recordHistory(shop.db, [{ ...entry, ...by }]);
  return { email: customer.email, exportedAt: at.toISOString(), ...data };
}

/** The lists that are handed over as they are stored. */
function plainLists({ id, email }: Customer, traces: Traces): Record<string, RawBuilder<unknown>> {
  const payments = anyOf(traces.paymentIds);
  return {
    heldSeats: sql`select id, key, product, holder_name, class_name, paid_until,
        course_last_day, course_time_zone
      from licences where holder_id = ${id} order by seq`,
    devices: sql`select * from devices
      where licence_id = ${anyOf([...traces.ownedIds, ...traces.heldIds])} order by activated_at`,
    // What an earlier holder used is not theirs.
    dailyUse: sql`select licence_id, ends_at, time_zone, minutes from usage_days
      where licence_id = ${anyOf([...traces.ownedIds, ...traces.heldIds])} and not exists (
        select from history where history.licence_id = usage_days.licence_id
          and customer_id = ${id} and kind = 'seat-assigned' and at >= usage_days.ends_at
      ) order by ends_at`,
    transfers: sql`select id, licence_id, status, expires_at,
      ${emailOf('fromId')} as from_email, ${emailOf('toId')} as to_email
      from transfers where ${id} in (from_id, to_id) order by expires_at`,
    subscriptions: sql`select id, order_id, status, interval, started_at, period_ends_at, ends_at
      from subscriptions where owner_id = ${id} order by started_at`,
    payments: sql`select id, order_id, subscription_id, invoice_number, currency, total, paid_at
      from payments where id = ${payments} order by paid_at`,
    invoices: sql`select invoices.id, invoice_number, invoices.status, purchase_order, invoice_to,
        currency, invoices.total, billed_at, due_at
      from invoices left join orders on orders.id = order_id
      where invoices.id = ${payments} order by billed_at`,
    quotations: sql`select seq as number, addressee, created_at, expires_at
      from quotations where customer_id = ${id} order by seq`,
    adjustments: sql`select id, payment_id, action, status, total, reason, created_at
      from adjustments where payment_id = ${payments} order by created_at`,
    accountName: sql`select name from account_names where customer_id = ${id}`,
    members: sql`select ${emailOf('accountId')} as account, ${emailOf('personId')} as member,
      role, state, since from members where ${id} in (account_id, person_id) order by since`,
    actions: sql`select distinct at, kind from history
      where actor = 'customer' and actor_name = ${anyOf([email, ...traces.formerEmails])}
        and ${entryMayMention(traces.addresses)} order by at`,
    signIns: sql`select sub, former_emails, next_email, token_issued_at from identities where customer_id = ${id}`,
    addressCodes: sql`select created_at, proved_at from address_codes where email = ${email} order by created_at`,
    signOuts: sql`select at from sign_outs where customer_id = ${id}`,
    mail: sql`select subject, status, created_at, sent_at
      from outbox where recipient = ${email} order by seq`,
    keyRequests: sql`select asked_at, times from key_requests where email = ${email}`,
    notices: sql`select kind, subject_id, about from notices where customer_id = ${id} order by about`,
    timeline: sql`select at, kind, actor, order_id, subscription_id, licence_id, reason, detail
      from history
      where customer_id = ${id} or (customer_id is null and order_id = ${anyOf(traces.orderIds)})
      order by at, id`,
  };
}
