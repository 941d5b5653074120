import { expect, test } from '@jest/globals';
import { endCode } from '../../domain/codes/codes';
import { findOrderBy } from '../../domain/orders/order';
import { postgresUrl } from '../../testing/databases';
import { send } from '../../testing/send';
import { chargedFor, newCode, newPartner } from '../../testing/test-codes';
import { products, school } from '../../testing/test-customer';
import { useShop } from '../../testing/test-shop';
import { httpLimits } from '../limits';

const t = useShop();
const suite = { product: products.suite, quantity: 1 };
const monthly = { product: products.trainer, quantity: 2 };
const once = (terms) => newCode(t, { percent: 10, useLimit: 1, ...terms });
const cancel = ({ id, token }) => t.call(`POST /api/orders/${id}/cancel`, { token });
const statusOf = async ({ id }) => (await findOrderBy(t.shop.db, 'id', id)).status;
const atPaddle = async (order) =>
  (await t.paddle(`GET /transactions/${order.transactionId}`)).status;

async function waitMinutes(minutes) {
  await t.advance(minutes / 24 / 60);
  await t.skipWaits();
  await t.shop.jobs.run('orders');
}

test('of twelve buyers who race for three uses, three get them', async () => {
  const { code, uses } = await once({ useLimit: 3 });
  const urls = [t.url, postgresUrl ? (await t.addReplica()).url : t.url];
  const answers = await Promise.all(
    Array.from({ length: 12 }, (_, n) =>
      send(urls[n % 2], 'POST /api/orders', {
        body: { email: `racer${n}@example.com`, lines: [suite], code },
      }),
    ),
  );
  const refusals = answers.filter(({ status }) => status !== 201).map(({ body }) => body.code);
  expect(refusals).toEqual(Array(9).fill('code-used-up'));
  expect(await uses()).toEqual({ uses: 0, reserved: 3 });
  await Promise.all(answers.map(({ status, body }) => status === 201 && cancel(body)));
  expect(await uses()).toEqual({ uses: 0, reserved: 0 });
});

test('second payments that race leave one that can be paid', async () => {
  const [buyer, { order, tryOrder }] = [await t.customer(), await once()];
  const firstOrder = await buyer.pay(await order(buyer, [monthly]));
  const tries = Array.from({ length: 5 }, () => tryOrder(buyer, [suite], { firstOrder }));
  const placed = (await Promise.all(tries)).filter(({ status }) => status === 201);
  const open = await Promise.all(placed.map(({ body }) => atPaddle(body)));
  expect(open.filter((status) => status !== 'canceled')).toHaveLength(1);
  await Promise.all(placed.map(({ body }) => cancel(body)));
});

test('an unpaid order holds its use for 30 minutes, and is then cancelled at Paddle', async () => {
  const [slow, next, limited] = [await t.customer(), await t.customer(), await once()];
  const reserving = await limited.order(slow, [suite]);
  const unlimited = await (await newCode(t, { percent: 10 })).order(slow, [suite]);
  await waitMinutes(25);
  expect((await limited.tryOrder(next, [suite])).body.code).toBe('code-used-up');
  await waitMinutes(6);
  expect([await statusOf(reserving), await atPaddle(reserving)]).toEqual(['cancelled', 'canceled']);
  expect(await statusOf(unlimited)).toBe('pending');
  await next.pay(await limited.order(next, [suite]));
  expect((await limited.check()).code).toBe('code-used-up');
});

test('a lapsed reservation gives way to the next buyer before any job has run', async () => {
  const [slow, next, { order }] = [await t.customer(), await t.customer(), await once()];
  const lapsed = await order(slow, [suite]);
  await t.advance(31 / 24 / 60);
  await next.pay(await order(next, [suite]));
  expect(await atPaddle(lapsed)).toBe('canceled');
});

test('a payment whose webhook is late keeps its use, and is delivered', async () => {
  const [slow, next, limited] = [await t.customer(), await t.customer(), await once()];
  const placed = await limited.order(slow, [suite]);
  await t.control('webhooks', { mode: 'drop' });
  await slow.pay(placed);
  await t.advance(31 / 24 / 60);
  expect(await statusOf(placed)).toBe('pending');
  expect((await limited.tryOrder(next, [suite])).body.code).toBe('code-used-up');
  expect(await statusOf(placed)).toBe('fulfilled');
});

test('a buyer’s own reservation gives way when they change the cart, and not to a double click', async () => {
  const [buyer, { code, order, check, uses }] = [await t.customer(), await once()];
  const before = await order(buyer, [monthly]);
  expect(await check()).toMatchObject({ percent: 10 });
  const body = { email: buyer.email, lines: [suite], code };
  const click = () => t.call('POST /api/orders', { body, headers: { 'idempotency-key': code } });
  const [one, ...others] = await Promise.all([click(), click(), click()]);
  expect(others.map((other) => other.body)).toEqual([one.body, one.body]);
  expect(await statusOf(before)).toBe('cancelled');
  expect(await statusOf(await buyer.pay(one.body))).toBe('fulfilled');
  expect(await uses()).toEqual({ uses: 1, reserved: 0 });
});

test('an order that Paddle does not take reserves nothing', async () => {
  const [buyer, { tryOrder, uses }] = [await t.customer(), await once()];
  await t.control('faults', { service: 'paddle', mode: 'down' });
  expect((await tryOrder(buyer, [suite])).status).toBe(503);
  expect(await uses()).toEqual({ uses: 0, reserved: 0 });
});

test('an invoice holds its use until it is cancelled', async () => {
  const [buyer, { order, check, tryOrder }] = [await t.customer(), await once()];
  const placed = await order(buyer, [suite], { invoice: school });
  await waitMinutes(60);
  expect((await buyer.readOrder(placed)).status).toBe('pending');
  expect((await tryOrder(buyer, [suite])).body.code).toBe('code-used-up');
  await cancel(placed);
  expect(await check()).toMatchObject({ percent: 10 });
});

test('a cancelled invoice frees its use when the cart’s second payment got nothing off', async () => {
  const [buyer, other] = [await t.customer(), await t.customer()];
  const { order, tryOrder, uses } = await newCode(t, { amount: 10_000, useLimit: 1 });
  const invoiced = await order(buyer, [suite], { invoice: school });
  const second = await buyer.pay(await order(buyer, [monthly], { firstOrder: invoiced }));
  await cancel(invoiced);
  expect(await uses()).toEqual({ uses: 0, reserved: 0 });

  await other.pay(await order(other, [suite]));
  expect((await tryOrder(buyer, [suite], { firstOrder: second })).body.code).toBe('code-used-up');
});

const askQuote = (buyer, lines, more) =>
  buyer.ask('POST /api/quotations', { email: buyer.email, company: 'School', lines, ...more });
const orderPart = ({ id }, part) => t.call(`POST /api/quotations/${id}/orders`, { body: { part } });

test('a formal quote holds the code’s price past its last day, and both parts are one use', async () => {
  const [buyer, partner] = [await t.customer(), await newPartner(t)];
  const lastDay = new Date(+t.shop.now() + 86_400_000).toISOString().slice(0, 10);
  const { code, uses } = await newCode(t, { amount: 15_000, useLimit: 1, lastDay });
  const quotation = await askQuote(buyer, [monthly, suite], { code, partner, total: 144_998 });
  expect(quotation.parts).toMatchObject([
    { total: 0, code, codeDiscount: 9998 },
    { total: 144_998, code, codeDiscount: 5002 },
  ]);
  expect(quotation.parts[1].rows.at(-1)).toMatchObject({ title: `Code ${code}`, amount: -5002 });
  expect((await fetch(`${t.url}/api/quotations/${quotation.id}/pdf`)).status).toBe(200);
  expect(await uses()).toEqual({ uses: 0, reserved: 0 });

  await t.advance(5);
  for (const [index, { total }] of quotation.parts.entries()) {
    const { id, transactionId } = await buyer.pay((await orderPart(quotation, index)).body);
    expect(await chargedFor(t, transactionId)).toBe(total);
    expect(await findOrderBy(t.shop.db, 'id', id)).toMatchObject({ status: 'fulfilled', partner });
  }
  expect(await uses()).toEqual({ uses: 1, reserved: 0 });
});

test('a formal quote cannot be ordered once its code is used up or ended', async () => {
  const [buyer, limited, leaked] = [await t.customer(), await once(), await once()];
  const late = await askQuote(buyer, [suite], { code: limited.code });
  const withdrawn = await askQuote(buyer, [suite], { code: leaked.code });
  await buyer.pay(await limited.order(buyer, [suite]));
  await endCode(t.shop.db, leaked.code, t.shop.now());
  expect((await orderPart(late)).body.code).toBe('code-used-up');
  expect((await orderPart(withdrawn)).body.code).toBe('code-expired');
});

test('guesses on all routes share one limit, which spares a code that the caller had right', async () => {
  const [mine, secret] = [await newCode(t, { percent: 5 }), await newCode(t, { percent: 90 })];
  await mine.check();
  const routes = ['codes/check', 'quotes', 'orders', 'quotations'];
  const cart = { email: 'guesser@example.com', company: 'School', lines: [suite] };
  const ask = (route, code) => t.call(`POST /api/${route}`, { body: { ...cart, code } });
  const most = httpLimits.unknownCodesPerMinute;
  for (let n = 0; n <= most; n++) expect((await ask('quotes', 'TYPO')).status).toBe(400);

  const guesses = await Promise.all(
    Array.from({ length: 2 * most }, (_, n) => ask(routes[n % 4], `GUESS${n}`)),
  );
  expect(guesses.filter(({ body }) => body.code === 'code-unknown')).toHaveLength(most - 1);
  for (const route of routes) {
    expect((await ask(route, secret.code)).body.code).toBe('too-many-guesses');
    expect((await ask(route, mine.code.toLowerCase())).status).toBeLessThan(300);
  }
  expect((await ask('orders', undefined)).status).toBe(201);
});
