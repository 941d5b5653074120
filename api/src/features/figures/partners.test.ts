import { randomUUID } from 'node:crypto';
import { expect, test } from '@jest/globals';
import { parse } from 'csv-parse/sync';
import { products, school } from '../../testing/test-customer';
import { TestOperator } from '../../testing/test-operator';
import { useShop } from '../../testing/test-shop';
import { hire } from '../../testing/test-staff';
import { followAddress } from '../sign-in/follow-address';

const t = useShop();
const operator = new TestOperator(t);
const get = (path) => t.call(`GET /api/admin/${path}`, { token: t.options.adminToken });
const days = (from?, to = from) => (from ? `?from=${from}&to=${to}` : '');
const report = async (partner, ...period) =>
  (await get(`partners/report${days(...period)}`)).body.partners.find(
    (row) => row.partner === partner,
  );
const ordersOf = async (partner, ...period) =>
  (await get(`partners/${partner}/orders${days(...period)}`)).body.orders;
const today = () => t.shop.now().toISOString().slice(0, 10);
const suite = { product: products.suite, quantity: 1 };

/** Moves to noon, so that a test's steps fall on one day that no other test has. */
async function newDay(ahead = 1) {
  await t.advance((Date.parse(`${today()}T12:00Z`) - t.shop.now()) / 86_400_000 + ahead);
  await t.runJobs();
  return today();
}

async function order(fields, line = suite) {
  const buyer = await t.customer();
  const body = { email: buyer.email, lines: [line], ...fields };
  return { buyer, ...(await buyer.ask('POST /api/orders', body)) };
}

async function buy(fields, line?) {
  const placed = await order(fields, line);
  return { buyer: placed.buyer, ...(await placed.buyer.pay(placed)) };
}

async function adjust(path, body?) {
  const adjustment = await t.control(path, body);
  await t.runJobs();
  return adjustment;
}

test('a partner’s net is the shop’s, day by day, and only a whole refund takes an order off', async () => {
  await operator.ask('partners', { code: 'Sim-Shop', name: 'Sim Shop' });
  await operator.ask('partners', { code: 'idle', name: 'Idle' });
  await operator.ask('codes', { code: 'TEN', percent: 10 });
  async function expectDay(day, expected) {
    const { sales, refunded, chargedBack, net } = (await get(`sales${days(day)}`)).body;
    const row = await report('Sim-Shop', day);
    expect(row).toMatchObject({ sales, refunded, chargedBack, net });
    expect(row).toMatchObject(expected);
    const orders = await ordersOf('sim-shop', day);
    expect(orders.reduce((sum, one) => sum + one.net, 0)).toBe(net);
    expect(orders.filter(({ counts }) => counts)).toHaveLength(row.orders);
  }

  const first = await newDay();
  const partner = 'sim-shop';
  const whole = await buy({ partner, code: 'ten' });
  const part = await buy({ partner });
  const disputed = await buy({ partner });
  await order({ partner });
  await expectDay(first, { orders: 3, net: 435_000 });

  const second = await newDay();
  await adjust(`transactions/${whole.transactionId}/refund`);
  await adjust(`transactions/${part.transactionId}/refund`, {
    line: part.lineIds[0],
    amount: 1190,
  });
  const chargeback = await adjust(`transactions/${disputed.transactionId}/chargeback`);
  await expectDay(second, { orders: 0, refunded: 136_000, chargedBack: 150_000 });
  await expectDay(first, { orders: 3, net: 435_000 });
  expect(await report('Sim-Shop')).toMatchObject({ orders: 1, net: 149_000 });

  const third = await newDay();
  await adjust(`adjustments/${chargeback.id}/reverse`);
  await expectDay(third, { orders: 0, net: 150_000 });
  expect(await report('Sim-Shop')).toMatchObject({ orders: 2, net: 299_000 });
  expect(await report('idle')).toMatchObject({ orders: 0, net: 0 });

  const page = (await get('partners/sim-shop/orders?limit=2')).body;
  const rest = (await get(`partners/sim-shop/orders?limit=2&after=${page.next}`)).body;
  expect(page.orders.map(({ id }) => id)).toEqual([disputed.id, part.id]);
  expect(rest).toMatchObject({
    orders: [{ id: whole.id, code: 'TEN', counts: false }],
    next: null,
  });
});

test('an invoice counts once it is paid, a free order counts, and renewals do not', async () => {
  await operator.ask('partners', { code: 'schools', name: 'Schools' });
  await operator.ask('codes', { code: 'FREE', percent: 100 });
  const partner = 'schools';
  await buy({ partner }, { product: products.trainer, quantity: 1 });
  await buy({ partner, code: 'FREE' });
  await buy({});
  const invoiced = await order({ partner, invoice: school });
  await t.runJobs();
  expect(await report(partner)).toMatchObject({ orders: 2, net: 4999 });

  await adjust(`transactions/${invoiced.transactionId}/pay`);
  const next = await newDay();
  const later = await newDay(32);
  expect((await get(`sales${days(next, later)}`)).body.net).toBe(4999);
  expect(await report(partner)).toMatchObject({ orders: 3, net: 154_999 });
});

test('merging and erasing its buyers leaves a partner’s figures as they were', async () => {
  await operator.ask('partners', { code: 'kept', name: 'Kept' });
  const buyers = [await buy({ partner: 'kept' }), await buy({ partner: 'kept' })];
  const before = await report('kept');
  expect(before.orders).toBe(2);

  const sub = randomUUID();
  for (const [turn, { buyer }] of buyers.entries()) {
    const issuedAt = new Date(Date.now() + turn * 1000);
    await followAddress(t.shop, { sub, email: buyer.email, issuedAt });
  }
  const { email } = buyers[1].buyer;
  expect(await ordersOf('kept')).toMatchObject([{ email }, { email }]);
  await operator.ask('customers/erase', { email, revokeLicences: true });
  expect(await report('kept')).toEqual(before);
  expect(await ordersOf('kept')).toMatchObject([{ email: null }, { email: null }]);
});

test('support sees an order’s partner, and its buyer does not', async () => {
  await operator.ask('partners', { code: 'quiet', name: 'Quiet' });
  const { buyer } = await buy({ partner: 'quiet' });
  const [{ customerId }] = await ordersOf('quiet');
  const support = await hire(t, 'support');
  const seen = await support.ask(`GET /api/admin/customers/${customerId}/orders`);
  expect(seen.orders).toMatchObject([{ partner: 'quiet' }]);
  expect((await buyer.ask('GET /api/orders')).orders[0]).not.toHaveProperty('partner');
});

test('the file keeps a name as text and a loss as a number, and is in the audit log', async () => {
  await operator.ask('partners', { code: 'formula', name: '=1+1; "Ltd"' });
  const { transactionId } = await buy({ partner: 'formula' });
  const day = await newDay();
  await adjust(`transactions/${transactionId}/refund`);
  const owner = await hire(t, 'owner');
  const file = await owner.ask(`GET /api/admin/partners/report.csv${days(day)}`);
  expect(parse(file, { columns: true }).at(-1)).toEqual({
    ...{ partner: 'formula', name: `'=1+1; "Ltd"`, orders: '0' },
    ...{ sales: '0', refunded: '1500', 'charged back': '0', net: '-1500' },
  });
  const { entries } = await owner.ask('POST /api/admin/audit', { search: 'partners-exported' });
  expect(entries).toMatchObject([{ actorName: owner.email, detail: { from: day, to: day } }]);
});

test('a bad period and an unknown partner are refused, and an early one is empty', async () => {
  expect((await get('partners/report?from=2030-01-02&to=2030-01-01')).status).toBe(400);
  expect((await get('partners/report?to=2030-02-30')).status).toBe(400);
  expect((await get('partners/nobody/orders')).status).toBe(404);
  const { body } = await get('partners/report?to=2001-01-01');
  expect(body.partners.filter(({ orders, net }) => orders || net)).toEqual([]);
});
