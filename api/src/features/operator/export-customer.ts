import { emailOf, type Customer } from '../../domain/customers/customers';
import { recordHistory } from '../../domain/history/record-history';
import { summariseOrder } from '../../domain/orders/order';
import type { Db } from '../../domain/schema/tables';
import type { Shop } from '../../domain/shop';
import { anyOf } from '../../platform/database/sql';
import { licencesOf } from './identify';
import { readLicences } from './read-licences';
import type { CustomerData } from './schemas';
import { knownCustomerAt, traceCustomer, type Traces } from './trace-customer';

/** All that the shop stores about an address, fit to hand to the person behind it. */
export async function exportCustomer(shop: Shop, email: string): Promise<CustomerData> {
  const at = shop.now();
  const customer = await knownCustomerAt(shop.db, email);
  const data = await shop.db
    .transaction()
    .setIsolationLevel('repeatable read')
    .execute(async (db) => {
      const traces = await traceCustomer(db, customer);
      return {
        ...(await readLicensing(db, shop, customer, traces)),
        ...(await readBilling(db, traces)),
        ...(await readRecords(db, customer, traces)),
      };
    });
  await recordHistory(shop.db, [
    { at, kind: 'customer-exported', actor: 'operator', customerId: customer.id },
  ]);
  return { email, exportedAt: at.toISOString(), ...data };
}

async function readLicensing(
  db: Db,
  shop: Shop,
  { id, email }: Customer,
  traces: Traces,
): Promise<object> {
  const licences = await readLicences(db, shop, licencesOf({ kind: 'email', id: email }));
  return {
    licences: licences.filter(({ owner }) => owner === email),
    heldSeats: await db
      .selectFrom('licences')
      .select(['id', 'key', 'product', 'holderName', 'className', 'paidUntil'])
      .where('holderId', '=', id)
      .orderBy('seq')
      .execute(),
    devices: await db
      .selectFrom('devices')
      .selectAll()
      .where('licenceId', '=', anyOf([...traces.ownedIds, ...traces.heldIds]))
      .orderBy('activatedAt')
      .execute(),
    transfers: await db
      .selectFrom('transfers')
      .select(['id', 'licenceId', 'status', 'expiresAt'])
      .select([emailOf('fromId').as('fromEmail'), emailOf('toId').as('toEmail')])
      .where(({ or, eb }) => or([eb('fromId', '=', id), eb('toId', '=', id)]))
      .orderBy('expiresAt')
      .execute(),
  };
}

async function readBilling(db: Db, traces: Traces): Promise<object> {
  const orders = await db
    .selectFrom('orders')
    .selectAll()
    .where('id', '=', anyOf(traces.orderIds))
    .orderBy('seq')
    .execute();
  const events = await db
    .selectFrom('events')
    .select('body')
    .where('id', '=', anyOf(traces.eventIds))
    .orderBy('occurredAt')
    .execute();
  return {
    orders: orders.map(summariseOrder),
    subscriptions: await db
      .selectFrom('subscriptions')
      .select(['id', 'orderId', 'status', 'interval', 'startedAt', 'periodEndsAt', 'endsAt'])
      .where('id', '=', anyOf(traces.subscriptionIds))
      .orderBy('startedAt')
      .execute(),
    payments: await db
      .selectFrom('payments')
      .select(['id', 'orderId', 'subscriptionId', 'invoiceNumber', 'currency', 'total', 'paidAt'])
      .where('id', '=', anyOf(traces.paymentIds))
      .orderBy('paidAt')
      .execute(),
    adjustments: await db
      .selectFrom('adjustments')
      .select(['id', 'paymentId', 'action', 'status', 'total', 'reason', 'createdAt'])
      .where('paymentId', '=', anyOf(traces.paymentIds))
      .orderBy('createdAt')
      .execute(),
    paddleEvents: events.map(({ body }): unknown => JSON.parse(body)),
  };
}

async function readRecords(db: Db, { id, email }: Customer, traces: Traces): Promise<object> {
  return {
    signIns: await db
      .selectFrom('identities')
      .select(['sub', 'formerEmails', 'tokenIssuedAt'])
      .where('customerId', '=', id)
      .execute(),
    mail: await db
      .selectFrom('outbox')
      .select(['subject', 'status', 'createdAt', 'sentAt'])
      .where('recipient', '=', email)
      .orderBy('seq')
      .execute(),
    timeline: await db
      .selectFrom('history')
      .select(['at', 'kind', 'actor', 'orderId', 'subscriptionId', 'licenceId', 'reason', 'detail'])
      .where(({ or, and, eb }) =>
        or([
          eb('customerId', '=', id),
          and([eb('customerId', 'is', null), eb('orderId', '=', anyOf(traces.orderIds))]),
        ]),
      )
      .orderBy('at')
      .orderBy('id')
      .execute(),
  };
}
