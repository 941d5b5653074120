import { expect, jest, test } from '@jest/globals';
import { products } from '../../testing/test-customer';
import { useShop } from '../../testing/test-shop';
import { PaddleRefusal } from '../../vendors/paddle/errors';

const t = useShop();
const suite = { product: products.suite, quantity: 1 };
const cancel = ({ id, token }) => t.call(`POST /api/orders/${id}/cancel`, { token });

test('a cancelled order cannot be paid, and cancelling it again changes nothing', async () => {
  const buyer = await t.customer();
  const order = await buyer.order(suite);
  const cancelled = { status: 'cancelled', paid: false, receipt: null };
  expect((await cancel(order)).body).toMatchObject(cancelled);
  expect((await cancel(order)).body).toMatchObject(cancelled);
  await expect(buyer.pay(order)).rejects.toThrow('cancelled');
});

test('an order that was paid without a webhook comes back paid, with its keys', async () => {
  const buyer = await t.customer();
  const order = await buyer.order(suite);
  await t.control('webhooks', { mode: 'drop' });
  await buyer.pay(order);
  const { body } = await cancel(order);
  expect(body).toMatchObject({ status: 'fulfilled', paid: true });
  expect(body.licences).toHaveLength(1);
});

test('while Paddle is down, nothing is said of the order, and it stays open', async () => {
  const buyer = await t.customer();
  const order = await buyer.order(suite);
  await t.control('faults', { service: 'paddle', mode: 'down' });
  expect((await cancel(order)).status).toBe(503);
  expect(await buyer.readOrder(order)).toMatchObject({ status: 'pending' });
});

test('a checkout that Paddle will not cancel is held if it is paid after all', async () => {
  const buyer = await t.customer();
  const order = await buyer.order(suite);
  jest
    .spyOn(t.shop.paddle, 'cancelCheckout')
    .mockRejectedValueOnce(new PaddleRefusal('transaction_invalid_status_change', 'A draft'));
  expect((await cancel(order)).body).toMatchObject({ status: 'cancelled' });

  await buyer.pay(order);
  expect(await buyer.readOrder(order)).toMatchObject({ status: 'held', licences: [] });
  expect((await buyer.mail())[0].text).toContain('You had replaced this order');
});
