import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, test } from '@jest/globals';
import { sql } from 'kysely';
import { customerAt } from '../domain/customers/customers';
import { openDatabase } from '../domain/schema/open-database';
import { postgresUrl } from '../testing/databases';
import { products } from '../testing/test-customer';
import { TestDevice } from '../testing/test-device';
import { TestOperator } from '../testing/test-operator';
import { useShop } from '../testing/test-shop';

(postgresUrl ? describe : describe.skip)('on PostgreSQL, other customers notice nothing', () => {
  const t = useShop();
  const suite = { product: products.suite, quantity: 1 };

  /** Stops a change just before it commits, when it has all of its locks, and crowds it with calls. */
  async function crowd({ email }, change, calls) {
    const other = await t.customer();
    const { db, close } = await openDatabase({ url: t.databaseUrl, stamp: 'sandbox' });
    const { id } = await customerAt(db, email);
    await sql`create or replace function hold() returns trigger language plpgsql
        as 'begin perform pg_advisory_xact_lock(7); return null; end';
      drop trigger if exists held on history;
      create constraint trigger held after insert on history initially deferred
        for each row when (new.customer_id = ${sql.lit(id)}) execute function hold()`.execute(db);
    const held = sql`select from pg_stat_activity
      where datname = current_database() and wait_event = 'advisory' and query like '%commit'`;

    let changing, waiting;
    const holding = db.transaction().execute(async (tx) => {
      await sql`select pg_advisory_xact_lock(7)`.execute(tx);
      changing = change();
      while ((await held.execute(db)).rows.length === 0) await sleep(10);
      // Of each, more than there are connections.
      waiting = calls.flatMap((call) => Array.from({ length: 11 }, call));

      const order = await other.order(suite);
      await t.control(`transactions/${order.transactionId}/pay`);
      let licences = [];
      while (licences.length === 0) ({ licences } = await other.readOrder(order));
      expect((await new TestDevice(t, licences[0].key).activate()).status).toBe(200);
      await t.options.database.ping();
      expect((await held.execute(db)).rows).not.toEqual([]);
    });
    await holding.finally(close);
    await changing;
    const answers = await Promise.all(waiting);
    expect(answers.filter(({ status }) => status >= 500)).toEqual([]);
  }

  test('while an order is being fulfilled, whatever its buyer asks', async () => {
    const buyer = await t.customer();
    const order = await buyer.order(suite);
    const { id, token } = order;
    await crowd(buyer, () => buyer.pay(order), [
      () => t.call(`GET /api/orders/${id}`, { token }),
      () => t.call(`POST /api/orders/${id}/cancel`, { token }),
      () => buyer.call('GET /api/orders'),
      () => buyer.call('GET /api/licences'),
    ]);
    expect(await buyer.licences()).toHaveLength(1);
  }, 120_000);

  test('while a customer is being erased, whatever they and their devices ask', async () => {
    const buyer = await t.customer();
    const { id, token } = await buyer.buy(suite);
    const device = new TestDevice(t, (await buyer.licences())[0].key);
    await device.activate();
    const askForKeys = () => t.call('POST /api/key-requests', { body: { email: buyer.email } });
    await askForKeys();
    const erase = () =>
      new TestOperator(t).ask('customers/erase', { email: buyer.email, revokeLicences: true });
    await crowd(buyer, erase, [
      () => t.call(`GET /api/orders/${id}`, { token }),
      () => device.refresh(),
      () => buyer.call('POST /api/orders', { email: buyer.email, lines: [suite] }),
      () => buyer.call('PUT /api/account-name', { name: 'A school' }),
      () => buyer.call('POST /api/security-changes', { change: 'address', email: 'a@example.com' }),
      () => buyer.call('POST /api/sign-outs'),
      askForKeys,
    ]);
  }, 120_000);
});
