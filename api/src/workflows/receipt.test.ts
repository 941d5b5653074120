import { addMonths } from '@aerodeck/shared-domain';
import { expect, test } from '@jest/globals';
import { formatDay } from '../platform/time';
import { products } from '../testing/test-customer';
import { useShop } from '../testing/test-shop';

const t = useShop();

test('an order and its mail say what was paid, the VAT, and what renews when', async () => {
  const buyer = await t.customer();
  const order = await buyer.buy({ product: products.suite, quantity: 1, addOns: ['hud'] });
  const [{ nextPayment }] = await buyer.subscriptions();
  expect((await buyer.readOrder(order)).receipt).toEqual({
    net: 250_000,
    vat: 47_500,
    credit: 0,
    total: 297_500,
    renewal: { date: nextPayment.date, amount: 12_000, interval: 'annual' },
  });

  const [{ text }] = await buyer.mail();
  const [{ purchasedAt }] = await buyer.licences();
  expect(text).toContain('You paid €2,975.00: €2,500.00 plus €475.00 VAT.');
  expect(text).toContain(
    `The first renewal is on ${formatDay(addMonths(new Date(purchasedAt), 12))}: €120.00 plus VAT`,
  );
});

test('a renewal that was stopped is no longer announced', async () => {
  const buyer = await t.customer();
  const order = await buyer.buy({ product: products.trainer, quantity: 2 });
  await buyer.ask(`POST /api/subscriptions/${order.subscriptionId}/stop`, {});
  expect((await buyer.readOrder(order)).receipt).toMatchObject({ net: 9998, renewal: null });
});

test('nothing is said of renewals for an add-on that is paid once', async () => {
  const buyer = await t.customer();
  await buyer.buy({ product: products.suite, quantity: 1 });
  await buyer.buy({ product: 'hud', licenceIds: [(await buyer.licences())[0].id] });
  const { text } = (await buyer.mail()).find((mail) => mail.text.includes('€1,190.00'));
  expect(text).not.toContain('renew');
});
