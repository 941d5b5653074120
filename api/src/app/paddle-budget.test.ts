import { randomUUID } from 'node:crypto';
import { afterEach, beforeAll, beforeEach, describe, expect, jest, test } from '@jest/globals';
import { sql } from 'kysely';
import { postgresUrl } from '../testing/databases';
import { send } from '../testing/send';
import { products } from '../testing/test-customer';
import { useShop } from '../testing/test-shop';
import { subscribeTo } from '../testing/test-subscription';

const lines = [{ product: products.suite, quantity: 1 }];
const times = (count, make) => Promise.all(Array.from({ length: count }, (_, n) => make(n)));
const countOf = (answers, status) => answers.filter((one) => one.status === status).length;

(postgresUrl ? describe : describe.skip)('three replicas and Paddle’s limit', () => {
  const t = useShop();
  let replicas, calls;
  let now = Date.now();
  let turn = 0;
  beforeAll(async () => {
    replicas = [t, await t.addReplica(), await t.addReplica()];
  });
  // The shop and the sandbox's meter share this clock, which moves only when a test moves it.
  beforeEach(() => {
    now += 120_000;
    jest.spyOn(Date, 'now').mockImplementation(() => now);
    calls = [];
    const { call } = t.watch;
    jest.spyOn(t.watch, 'call').mockImplementation((one) => (calls.push(one), call(one)));
  });
  afterEach(() => {
    jest.restoreAllMocks();
    expect(countOf(calls, 429)).toBe(0);
  });

  async function meter() {
    now += 120_000;
    calls.length = 0;
    await t.control('faults', { service: 'paddle', mode: 'metered' });
  }
  const from = (address, route, call) =>
    send(replicas[turn++ % 3].url, route, { ...call, headers: { 'x-forwarded-for': address } });
  const orderFrom = (address, email = `${randomUUID()}@example.com`) =>
    from(address, 'POST /api/orders', { body: { email, lines } });
  const everywhere = (job) => Promise.all(replicas.map(({ shop }) => shop.jobs.run(job)));

  test('three networks that each place 120 orders a minute keep no buyer out', async () => {
    await meter();
    const [flood, bought] = [[], []];
    for (let tick = 0; tick < 180; tick++, now += 500) {
      const addresses = ['198.51.100.1', '::ffff:198.51.100.2', `2001:db8:1:${tick}::${tick}`];
      flood.push(...(await Promise.all(addresses.map((address) => orderFrom(address)))));
      // A returning buyer's order takes three calls.
      if (tick % 8 === 7) bought.push(await orderFrom('203.0.113.1', 'buyer@example.com'));
      if (tick % 20 === 19) bought.push(await orderFrom(`2001:db8:2${tick}::1`));
      if (tick % 30 === 0) await everywhere('recovery');
    }
    expect(bought.map(({ status }) => status)).toEqual(Array(31).fill(201));
    const refused = flood.find(({ status }) => status !== 201);
    expect(refused).toMatchObject({ status: 503, body: { code: 'payments-unavailable' } });
    expect(refused.headers.get('retry-after')).toBe('30');
  }, 240_000);

  test('a rush from one address gets whole orders, and a refused one leaves nothing behind', async () => {
    await meter();
    const answers = await times(90, (n) => orderFrom('198.51.100.1', `rush-${n}@example.com`));
    const placed = countOf(answers, 201);
    expect(placed).toBeGreaterThanOrEqual(20);
    expect(placed).toBeLessThanOrEqual(40);
    expect(calls).toHaveLength(2 * placed);
    const customers = t.shop.db.selectFrom('customers').where('email', 'like', 'rush-%');
    expect(await customers.select('id').execute()).toHaveLength(placed);
    expect((await orderFrom('203.0.113.1')).status).toBe(201);
  }, 120_000);

  test('no other route lets one address spend more than a third', async () => {
    const { owner, id, transactionId } = await subscribeTo(t, 2);
    const invoiced = await owner.orderByInvoice(lines);
    const handOffId = randomUUID().replaceAll('-', '');
    const open = await owner.ask('POST /api/orders', { email: owner.email, lines, handOffId });
    const quote = await owner.ask('POST /api/quotations', {
      email: owner.email,
      lines,
      company: 'A',
    });
    await owner.ask(`POST /api/quotations/${quote.id}/orders`, {});
    const seats = { product: products.trainer, seats: 3 };
    const routes = [
      [`GET /api/orders/${open.id}`, { token: open.token }],
      [`GET /api/hand-offs/${handOffId}`],
      [`GET /api/quotations/${quote.id}`],
      [`POST /api/quotations/${quote.id}/orders`, { body: {} }],
      [`GET /api/orders/${invoiced.id}/invoice`, { token: invoiced.token }],
      [`GET /api/invoices/${transactionId}`, { token: owner.token }],
      [`POST /api/subscriptions/${id}/seat-preview`, { token: owner.token, body: seats }],
      [`POST /api/subscriptions/${id}/card-update`, { token: owner.token, body: {} }],
      [`POST /api/subscriptions/${id}/stop`, { token: owner.token, body: {} }],
      [`POST /api/orders/${open.id}/cancel`, { token: open.token, body: {} }],
    ];
    await meter();
    const spent = {};
    for (const [index, [route, call]] of routes.entries()) {
      await t.skipWaits();
      await from(`203.0.113.${index}`, route, call);
      spent[route] = calls.splice(0).length > 0;
    }
    expect(Object.keys(spent).filter((route) => !spent[route])).toEqual([]);

    const another = await owner.order(...lines);
    routes.push([`POST /api/orders/${another.id}/cancel`, { token: another.token, body: {} }]);
    await meter();
    for (let n = 0; n < 90; n++) await from('198.51.100.1', ...routes[4]);
    expect(calls.splice(0).length).toBeLessThanOrEqual(80);
    for (const [route, call] of routes) {
      await t.skipWaits();
      expect([200, 503]).toContain((await from('198.51.100.1', route, call)).status);
    }
    expect(calls).toEqual([]);
  }, 120_000);

  test('when many visitors have taken all they may, payments and renewals are still followed', async () => {
    const { owner, id } = await subscribeTo(t, 2);
    const unheard = await owner.order(...lines);
    await t.runJobs();
    await t.control('webhooks', { mode: 'drop' });
    await t.paddle(`PATCH /subscriptions/${id}`, {
      items: [
        { price_id: (await t.paddle(`GET /subscriptions/${id}`)).items[0].price.id, quantity: 9 },
      ],
      proration_billing_mode: 'do_not_bill',
    });
    await meter();
    const answers = [];
    for (let n = 0; n < 110; n++) answers.push(await orderFrom(`198.51.100.${n}`));
    expect(countOf(answers, 201)).toBeGreaterThan(90);
    expect(answers.at(-1).status).toBe(503);

    await owner.pay(unheard);
    await t.runJobs();
    expect(await owner.licences()).toHaveLength(3);
    expect((await t.paddle(`GET /subscriptions/${id}`)).items).toMatchObject([{ quantity: 2 }]);
  }, 120_000);

  test('a day’s unpaid orders are all cancelled, and buyers get through meanwhile', async () => {
    await times(30, () => orderFrom('198.51.100.1'));
    await sql`update orders set created_at = created_at - interval '2 days'`.execute(t.shop.db);
    const stale = t.shop.db
      .selectFrom('orders')
      .select('id')
      .where('status', '=', 'pending')
      .where('invoiceTo', 'is', null)
      .where('createdAt', '<', t.shop.now());
    await meter();
    const bought = [];
    for (let rounds = 0; rounds < 100 && (await stale.executeTakeFirst()); rounds++) {
      now += 10_000;
      await t.skipWaits();
      await everywhere('orders');
      bought.push((await orderFrom('203.0.113.1')).status);
    }
    expect(await stale.execute()).toEqual([]);
    expect(new Set(bought)).toEqual(new Set([201]));
  }, 240_000);

  describe('the list of events', () => {
    const read = () =>
      calls.filter(({ url }) => url.includes('/events')).flatMap(({ reply }) => reply.data);
    async function fiveMinutesLater() {
      now += 301_000;
      await sql`update event_cursors set read_at = read_at - interval '5 minutes'`.execute(
        t.shop.db,
      );
      await everywhere('recovery');
    }

    test('is read once after renewals, and only its decisive events a second time', async () => {
      const owners = await times(10, async () => (await subscribeTo(t, 1)).owner);
      await fiveMinutesLater();
      await t.control('webhooks', { mode: 'drop' });
      await t.control('clock', { advanceDays: 32 });
      calls.length = 0;
      for (let round = 0; round < 19; round++, now += 15_000) await everywhere('recovery');
      const ids = read().map(({ event_id }) => event_id);
      expect(ids.length).toBeGreaterThanOrEqual(20);
      expect(new Set(ids).size).toBe(ids.length);
      await t.shop.jobs.run('events');
      for (const owner of owners)
        expect(await owner.licences()).toMatchObject([{ status: 'active' }]);

      await fiveMinutesLater();
      await fiveMinutesLater();
      expect(read().length).toBeLessThanOrEqual(1.5 * ids.length);
    }, 120_000);

    test('gives up a payment that Paddle listed after later events', async () => {
      const buyer = await t.customer();
      await t.control('webhooks', { mode: 'drop' });
      const { transactionId } = await buyer.buy(...lines);
      const eventsAfter = t.shop.paddle.eventsAfter.bind(t.shop.paddle);
      await (await t.customer()).buy(...lines);
      jest.spyOn(t.shop.paddle, 'eventsAfter').mockImplementationOnce(async (...args) => {
        const page = await eventsAfter(...args);
        return { ...page, events: page.events.filter(({ data }) => data.id !== transactionId) };
      });
      await t.shop.jobs.run('recovery');
      await everywhere('recovery');
      expect(await buyer.licences()).toEqual([]);

      await fiveMinutesLater();
      await t.shop.jobs.run('events');
      expect(await buyer.licences()).toHaveLength(1);
    });
  });
});
