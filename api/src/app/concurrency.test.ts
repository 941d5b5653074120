import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { sql } from 'kysely';
import { customerAt } from '../domain/customers/customers';
import { withCustomerLock } from '../domain/customers/lock-customers';
import { syncQueue } from '../domain/subscriptions/sync-queue';
import { followAddress } from '../features/sign-in/follow-address';
import { anyOf } from '../platform/database/sql';
import { lease } from '../platform/jobs/queue';
import { postgresUrl } from '../testing/databases';
import { products } from '../testing/test-customer';
import { TestDevice } from '../testing/test-device';
import { useShop } from '../testing/test-shop';
import { createShop } from './create-api';

(postgresUrl ? describe : describe.skip)('on PostgreSQL', () => {
  const t = useShop();
  const suite = { product: products.suite, quantity: 1 };

  test('while one customer is locked, their changes wait and everything else goes on', async () => {
    const [large, other] = [await t.customer(), await t.customer()];
    await large.buy(suite);
    await other.buy(suite);
    const [[own], [licence]] = [await large.licences(), await other.licences()];
    const order = await large.order(suite);
    const { id } = await customerAt(t.shop.db, large.email);

    let waiting;
    let finished = 0;
    await withCustomerLock(t.shop.db, [id], async () => {
      // More than there are connections.
      const offer = { licenceId: own.id, email: other.email };
      waiting = Array.from({ length: 30 }, () =>
        large.call('POST /api/transfers', offer).finally(() => finished++),
      );
      await t.control(`transactions/${order.transactionId}/pay`);

      const polls = await Promise.all(Array.from({ length: 12 }, () => large.readOrder(order)));
      expect(polls.map(({ status }) => status)).toEqual(Array(12).fill('pending'));
      expect(await large.licences()).toHaveLength(1);
      expect((await new TestDevice(t, licence.key).activate()).status).toBe(200);
      await t.options.database.ping();
      // No page asks for this payment, so its event has to pass those of the locked customer.
      await t.control(`transactions/${(await other.order(suite)).transactionId}/pay`);
      while ((await other.licences()).length < 2) await sleep(50);
      expect(finished).toBe(0);
    });

    expect((await Promise.all(waiting)).map(({ status }) => status)).toEqual(Array(30).fill(200));
    await t.runJobs();
    expect(await large.licences()).toHaveLength(2);
  });

  test('transfers, merges and payments of the same customers at once lose nothing and never deadlock', async () => {
    const dice = fc.sample(fc.noBias(fc.nat()), { seed: 13, numRuns: 500 });
    const pick = (list) => list[dice.pop() % list.length];
    const { db } = t.shop;
    const replica = createShop(t.options);
    const customers = await Promise.all(Array.from({ length: 6 }, () => t.customer()));
    const emails = customers.map(({ email }) => email);
    const trainer = { product: products.trainer, quantity: 2 };
    const orders = [];
    for (const one of customers)
      orders.push(await one.buy({ ...suite, quantity: 4 }), await one.buy(trainer));

    let second = Date.now();
    const answers = [];
    const ask = async (one, route, body) => {
      const answer = await one.call(route, body);
      answers.push(answer.status);
      return answer.body;
    };
    const moves = {
      async transfer(from, to) {
        const { licences = [] } = await ask(from, 'GET /api/licences?kind=suite');
        if (licences.length === 0) return;
        const { id } = await ask(from, 'POST /api/transfers', {
          licenceId: pick(licences).id,
          email: to.email,
        });
        if (id) await ask(to, `POST /api/transfers/${id}/accept`);
      },
      async seat(from, to) {
        const { product } = trainer;
        await ask(from, 'POST /api/seat-assignments', { product, students: [{ email: to.email }] });
      },
      async pay(buyer) {
        const order = await buyer.order(suite);
        orders.push(order);
        await t.control(`transactions/${order.transactionId}/pay`);
        await Promise.all([buyer.readOrder(order), replica.jobs.run('recovery')]);
      },
      async merge(from, to) {
        const sub = randomUUID();
        for (const { email } of [from, to]) {
          await followAddress(replica, { sub, email, issuedAt: new Date((second += 1000)) });
        }
      },
    };
    const lane = async (offered) => {
      for (let turn = 0; turn < 6; turn++) {
        const from = pick(customers);
        await pick(offered)(from, pick(customers.filter((one) => one !== from)));
      }
    };
    const { transfer, seat, pay, merge } = moves;
    await Promise.all(
      [
        [transfer],
        [transfer],
        [transfer, seat],
        [pay],
        [pay, transfer],
        [merge],
        [merge, seat],
      ].map(lane),
    );
    await t.runJobs();
    await replica.jobs.close();

    expect(answers.filter((status) => status >= 500)).toEqual([]);
    const ids = anyOf(orders.map((order) => order.id));
    const { rows } = await sql`select
      (select count(*) from licences join customers on customers.id = owner_id
        where order_id = ${ids} and email = ${anyOf(emails)}) as licences,
      (select count(*) from orders where id = ${ids} and status <> 'fulfilled') as unfulfilled,
      (select count(*) from links join licences on licences.id = licence_id
        join subscriptions on subscriptions.id = subscription_id
        where state <> 'ended' and licences.owner_id <> subscriptions.owner_id) as paid_by_another,
      (select count(distinct kind) from history
        where kind in ('transfer-accepted', 'address-changed', 'seat-assigned')) as kinds
    `.execute(db);
    expect(rows).toEqual([
      { licences: 6 * 6 + orders.length - 12, unfulfilled: 0, paidByAnother: 0, kinds: 3 },
    ]);
  });

  test('a lease that has passed to another owner is not ended by the first', async () => {
    const { db } = t.shop;
    await (await t.customer()).buy(suite);
    const { id } = await db
      .selectFrom('subscriptions')
      .select('id')
      .where('retryAt', 'is', null)
      .executeTakeFirst();
    const take = () => lease(db, syncQueue, sql`id = ${id}`);
    const slow = await take();
    expect(await take()).toBeUndefined();
    await db
      .updateTable('subscriptions')
      .set({ leasedUntil: new Date(0) })
      .execute();
    const successor = await take();
    await slow.release('Too late');
    expect(await take()).toBeUndefined();
    await successor.release();
    expect(await t.backlog('stuck-subscriptions')).toEqual([]);
  });
});
