import { randomUUID } from 'node:crypto';
import { createServer } from 'node:net';
import { createInterface } from 'node:readline';
import { describe, expect, test } from '@jest/globals';
import { sendDueMail } from '../../domain/mail/send-mail';
import { products } from '../../testing/test-customer';
import { listen, useShop } from '../../testing/test-shop';

const t = useShop((options) => ({ paddle: { ...options.paddle, timeoutMs: 3000 } }));
const suite = { product: products.suite, quantity: 1 };
const place = (body, key?) =>
  t.call('POST /api/orders', { body, headers: key && { 'idempotency-key': key } });

describe('buying', () => {
  test('two Suites, one with the head-up display, cost 4,000 euros and give two licences', async () => {
    const buyer = await t.customer();
    const order = await buyer.readOrder(await buyer.buy(suite, { ...suite, addOns: ['hud'] }));

    expect(order).toMatchObject({ status: 'fulfilled', total: 400_000 });
    expect(order.licences.map(({ addOns }) => addOns)).toEqual([[], ['hud']]);
    const keys = order.licences.map(({ key }) => key);
    expect(new Set(keys).size).toBe(2);
    expect((await buyer.licences()).map(({ key }) => key)).toEqual(keys);
    const [mail, ...others] = await buyer.mail();
    expect(others).toEqual([]);
    for (const text of [...keys, order.licences[0].download.url]) expect(mail.text).toContain(text);
  });

  test('"neo and ceo" comes with the neo add-on', async () => {
    const buyer = await t.customer();
    await buyer.buy({ product: products.neoSuite, quantity: 1 });
    expect(await buyer.licences()).toMatchObject([{ addOns: ['neo'], availableAddOns: [] }]);
  });

  test('licences belong to the address in any letter case', async () => {
    const buyer = await t.customer('pilot@example.com');
    await buyer.pay((await place({ email: ' Pilot@Example.com ', lines: [suite] })).body);
    expect(await buyer.licences()).toHaveLength(1);
  });

  test('a full line of 5,000 seats is issued and can be paged through', async () => {
    const buyer = await t.customer();
    await buyer.buy({ product: products.trainer, quantity: 5000 });
    const keys = [];
    for (let after = ''; after !== null;) {
      const page = await buyer.ask(`GET /api/licences?limit=500${after && `&after=${after}`}`);
      keys.push(...page.licences.map(({ key }) => key));
      after = page.next;
    }
    expect([keys.length, new Set(keys).size]).toEqual([5000, 5000]);
    await t.control(`subscriptions/${(await buyer.subscriptions())[0].id}/cancel`);
  });

  test('a price sent by the browser is not used', async () => {
    const buyer = await t.customer();
    const order = await buyer.order({ ...suite, amount: 1, total: 1, priceId: 'pri_cheap' });
    const { details } = await t.paddle(`GET /transactions/${order.transactionId}`);
    expect(details.totals.subtotal - details.totals.discount).toBe(150_000);
  });

  test('a declined card leaves the order open for another', async () => {
    const buyer = await t.customer();
    const order = await buyer.order(suite);
    await expect(
      t.control(`transactions/${order.transactionId}/pay`, { card: '4000000000000002' }),
    ).rejects.toThrow('402');
    expect(await buyer.readOrder(order)).toMatchObject({ status: 'pending', licences: [] });
    expect(await buyer.readOrder(await buyer.pay(order))).toMatchObject({ status: 'fulfilled' });
  });

  test.each([
    [{ email: 'nobody', lines: [suite] }, 'email'],
    [{ email: 'a@example.com\nBcc: b@example.com', lines: [suite] }, 'email'],
    [{ lines: [] }, 'at least one line'],
    [{ lines: Array(21).fill(suite) }, 'at most 20 lines'],
    [{ lines: [{ ...suite, quantity: 5001 }] }, 'from 1 to 5,000'],
    [{ lines: [{ ...suite, quantity: 1.5 }] }, 'whole number'],
    [{ lines: [{ product: 'constructor' }] }, 'product constructor not found'],
    [{ lines: [suite, { product: products.trainer, quantity: 1 }] }, 'paid separately'],
    [{ lines: [{ product: products.support, quantity: 1, secondaryQuantity: 0 }] }, 'Choose the'],
    [{ lines: [{ product: 'hud', quantity: 1 }] }, 'Choose the licences'],
  ])('a bad order is refused with its reason: %#', async (body, reason) => {
    expect(await place({ email: 'a@example.com', ...body })).toMatchObject({
      status: 400,
      body: { status: 400, detail: expect.stringContaining(reason) },
    });
  });
});

describe('an Idempotency-Key', () => {
  const body = { email: 'twice@example.com', lines: [suite] };

  test('makes one order of simultaneous clicks', async () => {
    const key = randomUUID();
    const answers = await Promise.all(Array.from({ length: 6 }, () => place(body, key)));
    expect(answers.map(({ status }) => status)).toEqual(Array(6).fill(201));
    expect(new Set(answers.map((answer) => JSON.stringify(answer.body))).size).toBe(1);
    const { customer_id } = await t.paddle(`GET /transactions/${answers[0].body.transactionId}`);
    expect(await t.paddle(`GET /transactions?customer_id=${customer_id}`)).toHaveLength(1);
  });

  test('is refused with another body', async () => {
    const key = randomUUID();
    await place(body, key);
    expect((await place({ ...body, email: 'other@example.com' }, key)).status).toBe(409);
  });

  test('no longer gives the token of a paid order after an hour, and makes no other', async () => {
    const key = randomUUID();
    const placed = (await place(body, key)).body;
    await t.control(`transactions/${placed.transactionId}/pay`);
    await t.shop.jobs.run('events');
    expect((await place(body, key)).body).toEqual(placed);

    const createdAt = new Date(t.shop.now().getTime() - 61 * 60_000);
    await t.shop.db.updateTable('orders').set({ createdAt }).where('id', '=', placed.id).execute();
    expect(await place(body, key)).toMatchObject({
      status: 409,
      body: { code: 'idempotency-key-reused' },
    });
  });

  test('works again after the process that took it died', async () => {
    const key = randomUUID();
    const { id } = (await place(body, key)).body;
    await t.shop.db
      .updateTable('orders')
      .set({ transactionId: null })
      .where('id', '=', id)
      .execute();
    await t.skipWaits();
    expect((await place(body, key)).body.transactionId).toMatch(/^txn_/);
  });

  test.each(['down', 'slow'])('works again after Paddle was %s', async (mode) => {
    const key = randomUUID();
    await t.control('faults', { service: 'paddle', mode });
    expect(await place(body, key)).toMatchObject({
      status: 503,
      body: { detail: expect.stringContaining('payment provider is not answering') },
    });
    await t.control('faults', { service: 'paddle', mode: 'normal' });
    expect((await place(body, key)).status).toBe(201);
  });
});

describe('an order', () => {
  test('waits out a short Retry-After from Paddle', async () => {
    const buyer = await t.customer();
    await t.control('faults', { service: 'paddle', mode: 'busy', seconds: 1, times: 1 });
    expect((await buyer.order(suite)).transactionId).toMatch(/^txn_/);
  });

  test('brings back a customer who was archived at Paddle', async () => {
    const buyer = await t.customer();
    const { transactionId } = await buyer.order(suite);
    const { customer_id: id } = await t.paddle(`GET /transactions/${transactionId}`);
    await t.paddle(`PATCH /customers/${id}`, { status: 'archived' });
    await buyer.buy(suite);
    expect(await buyer.licences()).toHaveLength(1);
    expect((await t.paddle(`GET /customers/${id}`)).status).toBe('active');
  });

  test('whose webhook is lost is fulfilled when the buyer looks', async () => {
    const buyer = await t.customer();
    await t.control('webhooks', { mode: 'drop' });
    const order = await buyer.buy(suite);
    expect(await buyer.licences()).toEqual([]);
    expect((await buyer.readOrder(order)).licences).toHaveLength(1);
    await t.runJobs();
    expect(await buyer.licences()).toMatchObject([{ renews: true }]);
    expect(await buyer.mail()).toHaveLength(1);
  });

  test('that was edited in the checkout is held, and the buyer told', async () => {
    const buyer = await t.customer();
    const order = await buyer.order({ product: products.trainer, quantity: 10 });
    const { items } = await t.paddle(`GET /transactions/${order.transactionId}`);
    await t.paddle(`PATCH /transactions/${order.transactionId}`, {
      items: [{ price_id: items[0].price.id, quantity: 1 }],
    });
    const { subscriptionId } = await buyer.pay(order);

    expect(await buyer.readOrder(order)).toMatchObject({ status: 'held', licences: [] });
    expect(await buyer.mail()).toMatchObject([{ subject: 'We are checking your order' }]);
    expect((await buyer.ask('GET /api/attention')).items).toMatchObject([{ kind: 'order-held' }]);
    expect(await t.backlog('held-orders')).toMatchObject([{ id: order.id }]);

    await t.control(`transactions/${order.transactionId}/refund`);
    await t.runJobs();
    expect((await buyer.readOrder(order)).status).toBe('refunded');
    expect(await t.backlog('held-orders')).toEqual([]);
    const { scheduled_change } = await t.paddle(`GET /subscriptions/${subscriptionId}`);
    expect(scheduled_change).toMatchObject({ action: 'cancel' });
  });

  test('opens to its own token alone, and hides a key that has changed', async () => {
    const buyer = await t.customer();
    const [order, other] = [await buyer.buy(suite), await buyer.order(suite)];
    const route = `GET /api/orders/${order.id}`;
    expect((await t.call(route)).status).toBe(401);
    expect((await t.call(route, { token: other.token })).status).toBe(404);
    expect((await t.call('GET /api/orders/1', { token: order.token })).status).toBe(404);

    const changed = { key: 'NEW-KEY', lookupKey: 'NEWKEY' };
    await t.shop.db.updateTable('licences').set(changed).where('orderId', '=', order.id).execute();
    expect((await buyer.readOrder(order)).licences).toEqual([]);
  });

  test('is cancelled at Paddle after a day unpaid, unless it was paid unheard', async () => {
    await t.shop.db.deleteFrom('orders').where('status', '=', 'pending').execute();
    const buyer = await t.customer();
    const unpaid = await buyer.order(suite);
    await t.control('webhooks', { mode: 'drop' });
    await buyer.buy(suite);
    await t.advance(1.01);
    await t.shop.jobs.run('orders');

    expect(await buyer.licences()).toHaveLength(1);
    expect((await t.paddle(`GET /transactions/${unpaid.transactionId}`)).status).toBe('canceled');
    expect((await buyer.readOrder(unpaid)).status).toBe('cancelled');
  });

  test('is listed with its invoices, which no other customer can open', async () => {
    const [buyer, other] = [await t.customer(), await t.customer()];
    const first = await buyer.buy(suite);
    const second = await buyer.buy({ product: products.trainer, quantity: 1 });
    await buyer.order(suite);
    await t.advance(32);

    const page = await buyer.ask('GET /api/orders?limit=1');
    expect(page.orders).toMatchObject([
      { id: second.id, invoices: [{ reason: 'renewal' }, { reason: 'purchase', total: 5949 }] },
    ]);
    expect(await buyer.ask(`GET /api/orders?after=${page.next}`)).toMatchObject({
      orders: [{ id: first.id }],
      next: null,
    });
    for (const { id } of page.orders[0].invoices) {
      expect((await buyer.ask(`GET /api/invoices/${id}`)).url).toContain(t.sandbox.url);
      expect((await other.call(`GET /api/invoices/${id}`)).status).toBe(404);
    }
    expect((await other.ask('GET /api/orders')).orders).toEqual([]);
  });
});

test('keys wait in the outbox while SMTP is down, and are sent once', async () => {
  const buyer = await t.customer();
  await t.shop.jobs.run('mail');
  await t.control('faults', { service: 'mail', mode: 'down' });
  await buyer.buy(suite);
  expect(await buyer.mail()).toEqual([]);
  expect(await t.backlog('failed-mail')).toMatchObject([{ recipient: buyer.email }]);

  await t.control('faults', { service: 'mail', mode: 'normal' });
  for (let round = 0; round < 2; round++) {
    await t.skipWaits();
    expect(await buyer.mail()).toHaveLength(1);
  }
  expect(await t.backlog('failed-mail')).toEqual([]);
});

test.each([
  ['554 5.7.1 Relay access denied', 'waiting'],
  ['530 Authentication required', 'waiting'],
  ['550 relay not permitted', 'waiting'],
  ['553 5.1.8 Sender address rejected', 'waiting'],
  ['550 5.1.1 No such user', 'refused'],
])('keys whose recipient is answered with "%s" are %s', async (reply, status) => {
  const server = createServer((socket) => {
    socket.write('220 Ready\r\n');
    createInterface(socket)
      .on('line', (line) => socket.write(`${line.startsWith('RCPT') ? reply : '250 OK'}\r\n`))
      .on('error', () => socket.destroy());
  });
  const smtpUrl = (await listen(server)).replace('http', 'smtp');
  const buyer = await t.customer();
  await t.control('faults', { service: 'mail', mode: 'down' });
  await buyer.buy(suite);
  await t.shop.jobs.run('mail');
  await t.skipWaits();
  await sendDueMail(t.shop, { ...t.options.mail, smtpUrl }, new AbortController().signal);
  server.close();
  expect(await t.backlog('failed-mail')).toContainEqual(
    expect.objectContaining({
      recipient: buyer.email,
      status,
      error: expect.stringContaining(reply),
    }),
  );
});

test('the invoices of a subscription that no order began are listed for its owner alone', async () => {
  const [owner, other] = [await t.customer(), await t.customer()];
  const { subscriptionId } = await owner.buy({ product: products.trainer, quantity: 1 });
  const { db } = t.shop;
  await db
    .updateTable('subscriptions')
    .set({ orderId: null })
    .where('id', '=', subscriptionId)
    .execute();
  await t.advance(32);
  const [renewal] = (await owner.ask('GET /api/orders')).otherInvoices;
  expect(renewal).toMatchObject({ reason: 'renewal', currency: 'EUR', downloadable: true });
  expect((await owner.call(`GET /api/invoices/${renewal.id}`)).status).toBe(200);
  expect(await other.ask('GET /api/orders')).toEqual({ orders: [], next: null });
});
