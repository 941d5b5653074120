import { beforeAll, describe, expect, test } from '@jest/globals';
import { sql } from 'kysely';
import { syncCatalogue } from '../domain/catalogue/sync-catalogue';
import { postgresUrl } from '../testing/databases';
import { products, school } from '../testing/test-customer';
import { TestOperator } from '../testing/test-operator';
import { useShop } from '../testing/test-shop';
import { subscribeTo } from '../testing/test-subscription';

const suite = { product: products.suite, quantity: 1 };
const seats = (quantity) => ({ product: products.annualTrainer, quantity });
const carts = [
  [suite],
  [{ ...suite, quantity: 3, addOns: ['hud'] }],
  [
    { ...suite, quantity: 2 },
    { ...suite, addOns: ['hud'] },
  ],
  [
    { product: products.neoSuite, quantity: 2 },
    { product: products.ceoSuite, quantity: 1 },
  ],
  [{ product: products.neoSuite, quantity: 1, addOns: ['hud'] }, seats(2)],
  [seats(12)],
  [seats(4), seats(7)],
  [{ product: products.trainer, quantity: 1 }],
  [{ product: products.classroom, quantity: 2 }, suite],
  [{ product: products.ceoSuite, quantity: 1 }],
];
const replacing = /replace\s+any\s+earlier\s+ones/;

(postgresUrl ? describe : describe.skip)('a shop that is restored from a dump', () => {
  const t = useShop();
  const operator = new TestOperator(t);
  const listed = async (list) => (await t.backlog(list)).map(({ id }) => id);

  /** Takes a dump, lets things happen, and goes back to the dump. */
  async function lose(happen) {
    await t.runJobs();
    const restore = t.backUp();
    const result = await happen();
    await t.runJobs();
    await t.control('webhooks', { mode: 'drop' });
    await restore();
    await t.runJobs();
    await t.control('webhooks', { mode: 'normal' });
    return result;
  }

  /** All that a customer has, but for the keys and ids. */
  async function holdings(buyer) {
    const licences = (await buyer.licences()).map(
      ({ product, addOns, status, paidUntil, renews }) =>
        JSON.stringify([product, [...addOns].sort(), status, paidUntil, renews]),
    );
    const { orders } = await buyer.ask('GET /api/orders');
    return {
      licences: licences.sort(),
      orders: orders.map(({ status, total }) => ({ status, total })),
      subscriptions: (await buyer.subscriptions()).map(({ id, status, nextPayment }) => [
        id,
        status,
        nextPayment,
      ]),
    };
  }

  test('rebuilds 20 paid orders, links their subscriptions and mails the keys once', async () => {
    const before = await lose(async () => {
      const bought = [];
      for (const lines of [...carts, ...carts]) {
        const buyer = await t.customer();
        await buyer.buy(...lines);
        bought.push({ buyer, had: await holdings(buyer) });
      }
      return bought;
    });
    const replicas = [await t.addReplica(), t];
    await Promise.all(replicas.map(({ shop }) => shop.jobs.run('lostOrders')));
    for (const { buyer, had } of before) {
      expect(await holdings(buyer)).toEqual(had);
      const mails = (await buyer.mail()).filter(({ text }) => replacing.test(text));
      expect(mails).toHaveLength(1);
      for (const { key } of await buyer.licences()) expect(mails[0].text).toContain(key);
    }
    const token = t.options.adminToken;
    expect((await t.call('GET /api/admin/inbox', { token })).body.lists).toEqual([]);
  }, 240_000);

  test('applies the renewals, refunds and cancellations since, to old and rebuilt orders', async () => {
    const old = await Promise.all([1, 2, 3].map((count) => subscribeTo(t, count)));
    const before = await lose(async () => {
      const fresh = await Promise.all([1, 2, 3].map((count) => subscribeTo(t, count)));
      for (const [, refunded, stopped] of [old, fresh]) {
        await t.control(`transactions/${refunded.transactionId}/refund`);
        await stopped.post('stop');
      }
      await t.runJobs();
      await t.advance(33);
      return Promise.all(
        [...old, ...fresh].map(async ({ owner }) => ({ owner, had: await holdings(owner) })),
      );
    });
    for (const { owner, had } of before) expect(await holdings(owner)).toEqual(had);
    for (const list of ['unclaimed-payments', 'unmatched-refunds', 'doubtful-payments']) {
      expect(await listed(list)).toEqual([]);
    }
  }, 120_000);

  test('rebuilds orders on terms, paid or not, and leaves a cancelled one', async () => {
    const [paid, open, cancelled] = await Promise.all([1, 2, 3].map(() => t.customer()));
    const order = await lose(async () => {
      await paid.pay(await paid.orderByInvoice([seats(10)]));
      const { id, token } = await cancelled.orderByInvoice([suite]);
      await t.call(`POST /api/orders/${id}/cancel`, { token });
      return open.orderByInvoice([seats(2)]);
    });
    expect(await paid.licences()).toHaveLength(10);
    expect(await holdings(cancelled)).toEqual({ licences: [], orders: [], subscriptions: [] });
    const { company, address, purchaseOrder } = school;
    expect(await open.invoices()).toMatchObject([
      { status: 'open', purchaseOrder, to: { company, address } },
    ]);
    expect(await open.licences()).toEqual([]);
    await open.pay(order);
    expect(await open.licences()).toMatchObject([{ renews: true }, { renews: true }]);
    expect(await listed('unclaimed-payments')).toEqual([]);
  }, 120_000);

  test('rebuilds an order with a discount code at what was paid', async () => {
    const buyer = await t.customer();
    const had = await lose(async () => {
      await operator.ask('codes', { code: 'SPRING', percent: 15 });
      const body = { email: buyer.email, lines: [suite, seats(3)], code: 'SPRING' };
      await buyer.pay(await buyer.ask('POST /api/orders', body));
      return holdings(buyer);
    });
    expect(had.orders[0].total).toBeLessThan(150_000 + 3 * 49_900);
    expect(await holdings(buyer)).toEqual(had);
  }, 120_000);

  test('rebuilds an order at the price of its day', async () => {
    const { catalogue } = t.options;
    const buyer = await t.customer();
    await t.runJobs();
    const restore = t.backUp();
    await buyer.buy(seats(2));
    const had = await holdings(buyer);
    await t.control('webhooks', { mode: 'drop' });
    await restore();
    const dearer = structuredClone(catalogue);
    dearer.products.find(({ key }) => key === products.annualTrainer).items[0].amount += 1000;
    await t.restart({ catalogue: dearer });
    await t.runJobs();
    expect(await buyer.licences()).toEqual([]);

    await syncCatalogue(t.options);
    await t.shop.db
      .updateTable('unclaimedTransactions')
      .set({ retryAt: new Date(0) })
      .execute();
    await t.runJobs();
    expect(await holdings(buyer)).toEqual(had);
    await t.restart({ catalogue });
  }, 120_000);

  test('lists a sale at a price that came and went since, and rebuilds it once that is synced', async () => {
    const { catalogue } = t.options;
    const onOffer = structuredClone(catalogue);
    onOffer.products.find(({ key }) => key === products.annualTrainer).items[0].amount -= 5000;
    const buyers = [await t.customer(), await t.customer()];
    const had = await lose(async () => {
      await syncCatalogue({ ...t.options, catalogue: onOffer });
      await t.restart({ catalogue: onOffer });
      await buyers[0].buy(seats(2));
      await buyers[1].buy(seats(2), suite);
      const bought = [await holdings(buyers[0]), await holdings(buyers[1])];
      await t.restart({ catalogue });
      return bought;
    });
    const reason = expect.stringMatching(/trainer.*44900.*catalogue sync/);
    expect(await t.backlog('unclaimed-payments')).toMatchObject([{ reason }, { reason }]);

    await syncCatalogue({ ...t.options, catalogue: onOffer });
    await t.restart();
    await t.shop.db
      .updateTable('unclaimedTransactions')
      .set({ retryAt: new Date(0) })
      .execute();
    await t.runJobs();
    expect([await holdings(buyers[0]), await holdings(buyers[1])]).toEqual(had);
    expect(await listed('unclaimed-payments')).toEqual([]);
  }, 120_000);

  test('mails no keys for an order that was refunded in full', async () => {
    const buyer = await t.customer();
    const had = await lose(async () => {
      const { transactionId } = await buyer.buy(suite);
      await t.control(`transactions/${transactionId}/refund`);
      await t.runJobs();
      return holdings(buyer);
    });
    expect(await holdings(buyer)).toEqual(had);
    expect((await buyer.mail()).filter(({ text }) => replacing.test(text))).toEqual([]);
  }, 120_000);

  describe('lists what Paddle cannot tell it', () => {
    let owner, lapsed, raised, reduced, extension, addOn;
    beforeAll(async () => {
      owner = await t.customer();
      const { subscriptionId } = await owner.buy(suite);
      await owner.ask(`POST /api/subscriptions/${subscriptionId}/stop`, {});
      [lapsed, raised, reduced] = await Promise.all([2, 2, 5].map((n) => subscribeTo(t, n)));
      await lapsed.post('stop');
      await lose(async () => {
        const licenceIds = (await owner.licences()).map(({ id }) => id);
        extension = await owner.buy({ product: products.support, licenceIds });
        addOn = await owner.buy({ product: 'hud', licenceIds });
        await lapsed.owner.buy({ product: products.trainer, licenceIds: lapsed.ids });
        await raised.setSeats(4);
        await reduced.setSeats(3);
        await t.runJobs();
        expect(await listed('undone-changes')).toEqual([]);
      });
    }, 120_000);

    test('an extension and a later add-on, until they are dismissed or refunded', async () => {
      expect(await t.backlog('unclaimed-payments')).toMatchObject([
        {
          id: extension.transactionId,
          subscriptionId: extension.subscriptionId,
          reason: expect.stringContaining('1 × support-b737-annual'),
        },
        { id: addOn.transactionId, total: 119_000 },
      ]);
      expect(await owner.licences()).toMatchObject([{ addOns: [], renews: false }]);
      const { body } = await t.call('GET /api/admin/inbox', { token: t.options.adminToken });
      expect(body.lists).toContainEqual(
        expect.objectContaining({ list: 'unclaimed-payments', count: 2 }),
      );

      const id = extension.transactionId;
      await operator.ask('settlements', { list: 'unclaimed-payments', id, action: 'dismiss' });
      await t.control(`transactions/${addOn.transactionId}/refund`);
      await operator.replay([id]);
      expect(await listed('unclaimed-payments')).toEqual([]);
    });

    test('seats that may have been meant to renew others, which staff can issue', async () => {
      const held = await t.backlog('held-orders');
      expect(held).toMatchObject([
        { email: lapsed.owner.email, reason: expect.stringContaining('meant to renew') },
      ]);
      await operator.ask('settlements', { list: 'held-orders', id: held[0].id, action: 'fulfil' });
      expect(await lapsed.owner.licences()).toHaveLength(4);
      expect((await lapsed.owner.mail()).filter(({ text }) => replacing.test(text))).toHaveLength(
        1,
      );
    });

    test('seats that were added or given up', async () => {
      expect(await t.backlog('doubtful-payments')).toMatchObject([
        {
          subscriptionId: raised.id,
          reason: expect.stringMatching(/4 in place of 2, until \d+ \w+/),
        },
      ]);
      const { id } = reduced;
      expect(await t.backlog('undone-changes')).toEqual([
        { id, email: reduced.owner.email, reason: expect.stringContaining('3 of its 5') },
      ]);
      await operator.ask('settlements', { list: 'undone-changes', id, action: 'dismiss' });
      expect(await listed('undone-changes')).toEqual([]);
    });
  });

  test('lists a refunded purchase without an order until its subscription is cancelled', async () => {
    const owner = await t.customer();
    await owner.ask(`POST /api/subscriptions/${(await owner.buy(suite)).subscriptionId}/stop`, {});
    const licenceIds = (await owner.licences()).map(({ id }) => id);
    const { transactionId: id, subscriptionId } = await lose(() =>
      owner.buy({ product: products.support, licenceIds }),
    );
    await t.control(`transactions/${id}/refund`);
    await t.runJobs();
    expect(await t.backlog('unclaimed-payments')).toMatchObject([
      { id, reason: expect.stringContaining('its subscription renews') },
    ]);
    await t.control(`subscriptions/${subscriptionId}/cancel`);
    await t.runJobs();
    expect(await listed('unclaimed-payments')).toEqual([]);
  }, 120_000);

  test('has Paddle bill a rebuilt order for the seats that it has, and no others', async () => {
    const changed = await lose(async () => {
      const both = [await subscribeTo(t, 5), await subscribeTo(t, 5)];
      await both[0].setSeats(9);
      await both[1].setSeats(3);
      return both;
    });
    await t.runJobs();
    for (const { billed } of changed) expect(await billed()).toMatch(/^5 × /);
  }, 120_000);

  test('lists seats that were given up, also in a rebuilt order or after other changes', async () => {
    const [twice, raised, resumed] = await Promise.all([5, 5, 5].map((n) => subscribeTo(t, n)));
    const rebuilt = await lose(async () => {
      const fresh = await subscribeTo(t, 5);
      await twice.setSeats(4);
      await raised.setSeats(7);
      await resumed.post('stop');
      await resumed.post('resume');
      for (const one of [fresh, twice, raised, resumed]) await one.setSeats(2);
      return fresh;
    });
    await t.runJobs();
    const reasons = new Map((await t.backlog('undone-changes')).map((one) => [one.id, one.reason]));
    expect([rebuilt, twice, raised, resumed].map(({ id }) => reasons.get(id))).toEqual(
      Array(4).fill(expect.stringContaining('2 of its 5')),
    );
  }, 120_000);

  describe('takes no other transaction for a lost order', () => {
    /** Pays for a transaction that the shop never made. */
    async function payElsewhere(buyer, items, more = {}) {
      const { id: customer_id } = await t.paddle('POST /customers', { email: buyer.email });
      const { id } = await t.paddle('POST /transactions', { customer_id, items, ...more });
      await t.control(`transactions/${id}/pay`);
      return id;
    }
    async function priceOf(line) {
      return (await t.call('POST /api/quotes', { body: { lines: [line] } })).body.paddleItems[0]
        .priceId;
    }

    test('the licence goes to Paddle’s customer, whatever order custom_data names', async () => {
      const [named, payer] = [await t.customer(), await t.customer()];
      const order = await named.order(seats(50));
      const items = [{ price_id: await priceOf(seats(1)), quantity: 1 }];
      await payElsewhere(payer, items, { custom_data: { order_id: order.id } });
      await t.runJobs();
      expect(await payer.licences()).toHaveLength(1);
      expect(await named.readOrder(order)).toMatchObject({ status: 'pending', licences: [] });
    });

    test('one seat at the price for fifty is held', async () => {
      const buyer = await t.customer();
      await payElsewhere(buyer, [{ price_id: await priceOf(seats(50)), quantity: 1 }]);
      await t.runJobs();
      expect(await buyer.licences()).toEqual([]);
      expect(await t.backlog('held-orders')).toContainEqual(
        expect.objectContaining({ email: buyer.email }),
      );
    });

    test('a discount that the shop did not make is held', async () => {
      const buyer = await t.customer();
      const half = { description: 'Half', type: 'percentage', amount: '50' };
      const { id: discount_id } = await t.paddle('POST /discounts', half);
      await payElsewhere(buyer, [{ price_id: await priceOf(seats(1)), quantity: 1 }], {
        discount_id,
      });
      await t.runJobs();
      expect(await holdings(buyer)).toMatchObject({ licences: [], orders: [{ status: 'held' }] });
    });

    test('a transaction that a browser made is only listed', async () => {
      const buyer = await t.customer();
      await t.control('webhooks', { mode: 'drop' });
      const id = await payElsewhere(buyer, [{ price_id: await priceOf(seats(1)), quantity: 1 }]);
      await t.deliver({
        event_id: `evt_${id}`,
        event_type: 'transaction.completed',
        occurred_at: t.shop.now().toISOString(),
        data: { ...(await t.paddle(`GET /transactions/${id}`)), origin: 'web' },
      });
      await t.runJobs();
      expect(await holdings(buyer)).toEqual({ licences: [], orders: [], subscriptions: [] });
      expect(await t.backlog('unclaimed-payments')).toMatchObject([
        { id, reason: expect.stringContaining('in a browser') },
      ]);
    });

    test('a purchase that is older than the database is only listed', async () => {
      const buyer = await t.customer();
      const id = await payElsewhere(buyer, [{ price_id: await priceOf(seats(1)), quantity: 1 }]);
      await sql`update kysely_migration set "timestamp" = '9' || substr("timestamp", 2)`.execute(
        t.shop.db,
      );
      await t.runJobs();
      await sql`update kysely_migration set "timestamp" = '2' || substr("timestamp", 2)`.execute(
        t.shop.db,
      );
      expect(await holdings(buyer)).toEqual({ licences: [], orders: [], subscriptions: [] });
      expect(await listed('unclaimed-payments')).toContain(id);
    });

    test('another product of the same Paddle account is left alone', async () => {
      const buyer = await t.customer();
      const product = await t.paddle('POST /products', { name: 'Mug', tax_category: 'standard' });
      const price = await t.paddle('POST /prices', {
        ...{ product_id: product.id, description: 'A mug' },
        unit_price: { amount: '900', currency_code: 'EUR' },
      });
      const id = await payElsewhere(buyer, [{ price_id: price.id, quantity: 1 }]);
      await t.runJobs();
      expect(await holdings(buyer)).toEqual({ licences: [], orders: [], subscriptions: [] });
      expect(await listed('unclaimed-payments')).not.toContain(id);
    });
  });
});
