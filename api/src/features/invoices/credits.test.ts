import { expect, test } from '@jest/globals';
import { utcDay } from '../../platform/time';
import { products } from '../../testing/test-customer';
import { invoiceFor, tenSeats } from '../../testing/test-invoice';
import { TestOperator } from '../../testing/test-operator';
import { useShop } from '../../testing/test-shop';

const t = useShop();
const staff = new TestOperator(t);

/** A share of the first line is credited in Paddle's dashboard, and the rest is paid three days later. */
async function creditedSale(lines, share = 0.5) {
  await t.advance(2);
  const from = utcDay(t.shop.now());
  const { owner, order, id, pay } = await invoiceFor(t, lines);
  const { line_items, totals } = (await t.paddle(`GET /transactions/${id}`)).details;
  const amount = String(line_items[0].totals.total * share);
  const items = [{ item_id: line_items[0].id, type: 'partial', amount }];
  const credit = { action: 'credit', transaction_id: id, reason: 'Agreed', items };
  const credited = (await t.paddle('POST /adjustments', credit)).totals;
  await t.advance(3);
  await pay(id);
  const period = `from=${from}&to=${utcDay(t.shop.now())}`;
  const net = Number(totals.subtotal) - Number(totals.discount) - Number(credited.subtotal);
  return { owner, order, id, period, net, paid: Number(totals.total) - Number(amount) };
}

const sales = async (period) =>
  (await t.call(`GET /api/admin/sales?${period}`, { token: t.options.adminToken })).body;

test('a partly credited order is held, and is a sale of what was paid, on the day it was paid', async () => {
  const { owner, order, period, net } = await creditedSale([tenSeats]);
  expect((await owner.readOrder(order)).status).toBe('held');
  expect(await sales(period)).toMatchObject({
    ...{ sales: net, refunded: 0, net, payments: 1 },
    days: [{ day: period.slice(-10), net }],
    products: [{ sales: net, net }],
  });
});

test.each([
  ['half of a line', [tenSeats], 0.5],
  ['a whole line', [tenSeats, { product: products.suite, quantity: 1 }], 1],
])('with %s credited, a refund of the rest undoes the order', async (_, lines, share) => {
  const { owner, order, id, period, paid } = await creditedSale(lines, share);
  await staff.ask('settlements', { action: 'fulfil', list: 'held-orders', id: order.id });
  expect((await owner.readOrder(order)).status).toBe('fulfilled');

  const refund = `payments/${id}/refund`;
  const { fingerprint, consequence } = await staff.ask(`${refund}-preview`, {});
  expect(consequence).toMatchObject({ amount: paid, closesOrder: true, listed: false });
  await staff.ask(refund, { fingerprint });
  const atPaddle = await t.paddle(`GET /adjustments?transaction_id=${id}`);
  await t.control(`adjustments/${atPaddle.find(({ action }) => action === 'refund').id}/approve`);
  await t.runJobs();

  expect((await owner.readOrder(order)).status).toBe('refunded');
  expect([...new Set((await owner.licences()).map(({ status }) => status))]).toEqual(['revoked']);
  expect((await sales(period)).net).toBe(0);
});
