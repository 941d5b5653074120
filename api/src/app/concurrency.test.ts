import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { sql } from 'kysely';
import { customerAt, makePseudonym, setAddress } from '../domain/customers/customers';
import { lockCustomers, withCustomerLock } from '../domain/customers/lock-customers';
import { recordHistory } from '../domain/history/record-history';
import { eraseMail, queueMail } from '../domain/mail/queue-mail';
import { syncQueue } from '../domain/subscriptions/sync-queue';
import { followAddress } from '../features/sign-in/follow-address';
import { anyOf } from '../platform/database/sql';
import { inTurn, lockNames } from '../platform/database/take-turns';
import { lease } from '../platform/jobs/queue';
import { postgresUrl } from '../testing/databases';
import { products } from '../testing/test-customer';
import { TestDevice } from '../testing/test-device';
import { TestOperator } from '../testing/test-operator';
import { useShop } from '../testing/test-shop';
import { withPaymentLock } from '../workflows/lock-payment';
import { lockWholeCustomers, mergeCustomers } from '../workflows/merge-customers';
import { createShop } from './create-api';

(postgresUrl ? describe : describe.skip)('on PostgreSQL', () => {
  const t = useShop();
  const suite = { product: products.suite, quantity: 1 };
  const operator = new TestOperator(t);
  const idOf = async ({ email }) => (await customerAt(t.shop.db, email)).id;
  const inTransaction = (work) => t.shop.db.transaction().execute(work);

  async function untilFound(query) {
    while ((await query.execute(t.shop.db)).rows.length === 0) await sleep(1);
  }
  const waitingForLock = sql`select from pg_stat_activity
    where datname = current_database() and wait_event_type = 'Lock'`;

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

  test('a lock that waited for a customer who was merged away is taken on the heir', async () => {
    const [buyer, heir] = [await t.customer(), await t.customer()];
    const order = await buyer.buy(suite);
    const [from, into] = [await idOf(buyer), await idOf(heir)];
    let unlocked;
    await inTransaction(async (tx) => {
      await mergeCustomers(await lockWholeCustomers(tx, [from, into]), from, into);
      unlocked = inTransaction(async (late) => {
        await lockCustomers(late, sql`select customer_id from orders where id = ${order.id}`);
        const free = sql`select id from customers where id = ${into} for no key update skip locked`;
        return (await free.execute(t.shop.db)).rows;
      });
      await untilFound(waitingForLock);
    });
    expect(await unlocked).toEqual([]);
  });

  test('while a student is being erased, the school signs in and orders, and an export is read', async () => {
    const [school, student] = [await t.customer(), await t.customer()];
    const { email } = student;
    await school.buy({ product: products.trainer, quantity: 1 });
    await school.ask('POST /api/seat-assignments', {
      product: products.trainer,
      students: [{ email }],
    });
    const id = await idOf(student);
    await inTransaction(async (tx) => {
      await lockWholeCustomers(tx, [id]);
      await inTurn(t.shop.db, (other) => customerAt(other, school.email), 0);
      await followAddress(t.shop, { sub: randomUUID(), email: school.email, issuedAt: new Date() });
      await school.order(suite);
      expect((await operator.ask('customers/export', { email })).heldSeats).toHaveLength(1);
    });
  });

  describe('an erasure and a change of address at once', () => {
    let second = Date.now();
    const show = (sub, email, shop = t.shop) =>
      followAddress(shop, { sub, email, issuedAt: new Date((second += 1000)) });
    const newEmail = () => `${randomUUID()}@example.com`;
    const waiting = (count) => sql`select from (${waitingForLock}) as waiting offset ${count - 1}`;

    /** Stops the erasure at its mail, which comes after the timeline and before the sign-ins. */
    async function whileErasing(email, work) {
      await queueMail(t.shop.db, t.shop, [{ to: email, subject: 'Hello', paragraphs: [] }]);
      await t.runJobs();
      let erasure;
      await inTransaction(async (tx) => {
        await sql`select from outbox where recipient = ${email} for update`.execute(tx);
        erasure = operator.call('customers/erase', { email, revokeLicences: true });
        await untilFound(waiting(1));
        await work();
      });
      expect((await erasure).status).toBe(200);
    }

    test('of one customer end with an empty account, and the change holds no sign-in while it waits', async () => {
      const [buyer, sub, email] = [await t.customer(), randomUUID(), newEmail()];
      await buyer.buy(suite);
      const before = await show(sub, buyer.email);
      const queries = [];
      const db = t.shop.db.withPlugin({
        transformQuery: ({ node }) => (queries.push(JSON.stringify(node)), node),
        transformResult: async ({ result }) => result,
      });
      const sent = (text) => queries.filter((query) => query.includes(text));
      let change;
      await whileErasing(buyer.email, async () => {
        change = show(sub, email, { ...t.shop, db });
        while (sent('for update').length < 2) await sleep(1);
        expect(sent('insert into identities')).toEqual([]);
      });
      expect((await change).id).not.toBe(before.id);
      expect(await operator.ask('customers/export', { email })).toMatchObject({
        orders: [],
        signIns: [{ sub, formerEmails: [] }],
      });
    });

    test('both finish when each has a row that the other needs', async () => {
      const [sub, former, present, next] = [randomUUID(), newEmail(), newEmail(), newEmail()];
      await show(sub, former);
      const { id } = await show(sub, present);
      // The erasure blanks this entry, and the change takes it over.
      const entry = { at: new Date(), kind: 'note', actor: 'operator', reason: `Was ${former}` };
      await recordHistory(t.shop.db, [{ ...entry, customerId: await idOf({ email: next }) }]);
      let change;
      await whileErasing(former, async () => {
        change = show(sub, next);
        await untilFound(waiting(2));
      });
      expect(await change).toEqual({ id, email: next });
      const kept = await operator.ask('customers/export', { email: next });
      expect(JSON.stringify(kept)).not.toContain(former);
    });
  });

  test('retrying the mail of a customer who is being erased neither deadlocks nor keeps the address', async () => {
    const buyer = await t.customer();
    const { email } = buyer;
    await t.runJobs();
    await t.control('faults', { service: 'mail', mode: 'down' });
    await buyer.buy(suite);
    await buyer.mail();
    const mail = (await t.backlog('failed-mail')).find(({ recipient }) => recipient === email);
    const id = await idOf(buyer);
    let answer;
    await inTransaction(async (db) => {
      const tx = await lockWholeCustomers(db, [id]);
      answer = operator.call('settlements', { list: 'failed-mail', id: mail.id, action: 'retry' });
      await untilFound(waitingForLock);
      await eraseMail(tx, email, [], email);
      await setAddress(tx, id, makePseudonym());
    });
    expect((await answer).status).toBe(404);
    expect(await operator.refusal('customers/export', { email })).toBe('not-found');
  });

  test('a payment waits for itself and for an import that names it, and for no other payment', async () => {
    const { db } = t.shop;
    const { rows } =
      await sql`select array_agg('txn_' || n) as ids from generate_series(0, 1024) as n
      group by hashtext('txn_' || n) & 1023 having count(*) > 1 limit 1`.execute(db);
    const [one, other] = rows[0].ids;
    const attempt = (paymentId) =>
      withPaymentLock(db, { paymentId }, async () => 'done', 0).catch(({ code }) => code);
    await withPaymentLock(db, { paymentId: one }, async () => {
      expect([await attempt(one), await attempt(other)]).toEqual(['busy', 'done']);
    });
    await inTransaction(async (tx) => {
      await lockNames(tx, [one]);
      expect(await attempt(one)).toBe('busy');
    });
  });

  test('a lost webhook is recovered while another customer’s payment is slow', async () => {
    const [large, other] = [await t.customer(), await t.customer()];
    await t.runJobs();
    await t.control('webhooks', { mode: 'drop' });
    const [slow, quick] = [await large.order(suite), await other.order(suite)];
    const runs = [];
    await withCustomerLock(t.shop.db, [await idOf(large)], async () => {
      await t.control(`transactions/${slow.transactionId}/pay`);
      runs.push(t.shop.jobs.run('recovery'));
      await untilFound(sql`select from events where subject_id = ${slow.transactionId}`);
      await t.control(`transactions/${quick.transactionId}/pay`);
      runs.push(t.shop.jobs.run('recovery'));
      await untilFound(sql`select from licences where order_id = ${quick.id}`);
    });
    await Promise.all(runs);
    expect(await large.licences()).toHaveLength(1);
  });

  test('a subscription stays leased through a minute in which the lease cannot be renewed', async () => {
    const { db } = t.shop;
    const { subscriptionId: id } = await (await t.customer()).buy(suite);
    const take = () => lease(db, syncQueue, sql`id = ${id}`);
    const held = await take();
    await sql`update subscriptions set leased_until = leased_until - interval '1 minute'`.execute(
      db,
    );
    const second = await take();
    await (second ?? held).release();
    expect(second).toBeUndefined();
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
