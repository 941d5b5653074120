import { expect, test } from '@jest/globals';
import { products, school } from '../../testing/test-customer';
import { useShop } from '../../testing/test-shop';

const t = useShop();
const handOffId = 'a'.repeat(32);

test('a hand-off names its lines once they are paid, and nothing of the buyer', async () => {
  const buyer = await t.customer('pilot@example.com');
  const lines = [
    { product: products.suite, quantity: 2, addOns: ['hud'] },
    { product: products.neoSuite, quantity: 1, addOns: [] },
  ];
  const read = async (id) => (await t.call(`GET /api/hand-offs/${id}`)).body;
  const placed = await t.call('POST /api/orders', {
    body: { email: 'pilot@example.com', lines, handOffId },
  });
  expect(await read(handOffId)).toEqual({ paid: [] });

  await buyer.pay(placed.body);
  expect(await read(handOffId)).toEqual({
    paid: lines,
    orders: [{ id: placed.body.id, lines, total: 680_000 }],
  });
  expect(await read('b'.repeat(32))).toEqual({ paid: [] });
});

test('a hand-off hears of a payment whose webhook was lost, as the order itself does', async () => {
  const buyer = await t.customer();
  const lines = [{ product: products.suite, quantity: 1, addOns: [] }];
  const body = { email: buyer.email, lines, handOffId: 'c'.repeat(32) };
  const placed = await t.call('POST /api/orders', { body });
  await t.control('webhooks', { mode: 'drop' });
  await buyer.pay(placed.body);
  expect((await t.call(`GET /api/hand-offs/${body.handOffId}`)).body.paid).toEqual(lines);
});

test('an id that is short enough to guess is refused', async () => {
  const lines = [{ product: products.suite, quantity: 1 }];
  const body = { email: 'pilot@example.com', lines, handOffId: '1' };
  expect((await t.call('POST /api/orders', { body })).status).toBe(400);
  expect((await t.call('GET /api/hand-offs/1')).status).toBe(404);
});

test('an order by invoice is named at once, and is the same order when it is paid', async () => {
  const buyer = await t.customer();
  const lines = [{ product: products.suite, quantity: 1, addOns: [] }];
  const body = { email: buyer.email, lines, handOffId: 'd'.repeat(32), invoice: school };
  const placed = await buyer.ask('POST /api/orders', body);
  const read = async () => (await t.call(`GET /api/hand-offs/${body.handOffId}`)).body;
  const order = { id: placed.id, lines, total: 150_000 };
  expect(await read()).toEqual({
    paid: [],
    invoiced: lines,
    orders: [{ ...order, invoiced: true }],
  });

  await buyer.pay(placed);
  expect(await read()).toEqual({ paid: lines, orders: [order] });
});
