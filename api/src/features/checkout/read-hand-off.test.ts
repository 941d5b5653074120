import { expect, test } from '@jest/globals';
import { products } from '../../testing/test-customer';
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
  expect(await read(handOffId)).toEqual({ paid: lines });
  expect(await read('b'.repeat(32))).toEqual({ paid: [] });
});

test('a hand-off hears of a payment whose webhook was lost, as the order itself does', async () => {
  const buyer = await t.customer();
  const lines = [{ product: products.suite, quantity: 1, addOns: [] }];
  const body = { email: buyer.email, lines, handOffId: 'c'.repeat(32) };
  const placed = await t.call('POST /api/orders', { body });
  await t.control('webhooks', { mode: 'drop' });
  await buyer.pay(placed.body);
  expect((await t.call(`GET /api/hand-offs/${body.handOffId}`)).body).toEqual({ paid: lines });
});

test('an id that is short enough to guess is refused', async () => {
  const lines = [{ product: products.suite, quantity: 1 }];
  const body = { email: 'pilot@example.com', lines, handOffId: '1' };
  expect((await t.call('POST /api/orders', { body })).status).toBe(400);
  expect((await t.call('GET /api/hand-offs/1')).status).toBe(404);
});
