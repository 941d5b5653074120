import { expect, test } from '@jest/globals';
import { parse } from 'csv-parse/sync';
import { sql } from 'kysely';
import { money } from '../../domain/schema/migrations/0014-money';
import { products } from '../../testing/test-customer';
import { useShop } from '../../testing/test-shop';
import { hire } from '../../testing/test-staff';

const t = useShop();
const call = (path) => t.call(`GET /api/admin/${path}`, { token: t.options.adminToken });
const sales = async (from, to = from) => (await call(`sales?from=${from}&to=${to}`)).body;
const today = () => t.shop.now().toISOString().slice(0, 10);

/** Moves to noon, so that a test's steps fall on one day that no other test has. */
async function newDay(days = 1) {
  await t.advance((Date.parse(`${today()}T12:00Z`) - t.shop.now()) / 86_400_000 + days);
  await t.runJobs();
  return today();
}

test('a sale, its refund and its end each count on their own day, and the past stays as it was', async () => {
  const first = await newDay();
  const customer = await t.customer();
  const suite = await customer.buy({ product: products.suite, quantity: 1, addOns: ['hud'] });
  const seats = await customer.buy({ product: products.trainer, quantity: 2 });
  await t.runJobs();
  const sold = await sales(first);
  expect(sold).toMatchObject({ net: 259_998, refunded: 0, mrr: 1000 + 9998, mrrBefore: 0 });
  expect(sold.products.map(({ title, net }) => [title, net])).toEqual([
    ['B737 Suite user licence', 138_000],
    ['Head-up Display', 100_000],
    ['B737 Bronze support, annual', 12_000],
    ['Windows FMS Trainer B738, Personal, monthly', 9998],
  ]);

  const second = await newDay(5);
  expect((await sales(second)).renewalsDue.coming).toEqual({ subscriptions: 1, amount: 9998 });
  const pending = { status: 'pending_approval' };
  const refund = await t.control(`transactions/${suite.transactionId}/refund`, pending);
  await t.runJobs();
  expect(await sales(second)).toMatchObject({ net: 0, refunded: 0, days: [] });
  await t.control(`adjustments/${refund.id}/approve`);
  await t.runJobs();
  expect(await sales(second)).toMatchObject({
    ...{ net: -250_000, refunded: 250_000, refunds: 1, mrrBefore: 10_998, mrr: 9998 },
    churn: { subscriptions: 1, outOf: 2, mrr: 1000 },
  });
  expect(await sales(first)).toMatchObject({ net: sold.net, mrr: sold.mrr, churn: sold.churn });

  await t.control(`subscriptions/${seats.subscriptionId}/card`, { declines: true });
  const overdue = await sales(await newDay(28));
  expect(overdue).toMatchObject({ mrr: 9998, churn: { subscriptions: 0, outOf: 1 } });
  expect(overdue.renewalsDue.overdue).toEqual({ subscriptions: 1, amount: 9998 });
  expect(await sales(first, await newDay(35))).toMatchObject({
    ...{ net: 9998, mrr: 0 },
    churn: { subscriptions: 2, outOf: 2, mrr: 10_998 },
  });
});

test('what the same account at Paddle sells elsewhere is left out', async () => {
  const day = await newDay();
  const [price] = await t.paddle('GET /prices');
  const other = await t.paddle('POST /transactions', {
    items: [{ price_id: price.id, quantity: 50 }],
  });
  await t.control(`transactions/${other.id}/pay`, { email: 'elsewhere@example.com' });
  await t.runJobs();
  expect(await sales(day)).toMatchObject({ net: 0, payments: 0, mrr: 0 });
});

test('the file for the books keeps an address as text and a refund as a number, and is in the history', async () => {
  const day = await newDay();
  const owner = await hire(t, 'owner');
  const customer = await t.customer('+1+1@example.com');
  const { id, transactionId } = await customer.buy({ product: products.trainer, quantity: 1 });
  await t.control(`transactions/${transactionId}/refund`);
  await t.runJobs();
  const file = await owner.ask(`GET /api/admin/orders.csv?from=${day}&to=${day}`);
  const row = { date: day, order: id, customer: "'+1+1@example.com", transaction: transactionId };
  expect(parse(file, { columns: true })).toMatchObject([
    { ...row, type: 'purchase', net: '49.99', vat: '9.5', total: '59.49' },
    { ...row, type: 'refund', net: '-49.99', vat: '-9.5', total: '-59.49' },
  ]);
  const entries = t.shop.db.selectFrom('history').select(['actorName', 'detail']);
  expect(await entries.where('kind', '=', 'orders-exported').execute()).toEqual([
    { actorName: owner.email, detail: { from: day, to: day } },
  ]);
});

test('a period has 30 days unless it says otherwise, and a bad one is refused', async () => {
  expect((await call('sales?to=2030-03-30')).body.from).toBe('2030-03-01');
  expect((await call('sales?from=1000-01-01&to=9999-12-31')).status).toBe(200);
  for (const query of [
    'from=2030-02-30',
    'to=0000-01-01',
    'from=',
    'from=2030-01-02&to=2030-01-01',
  ]) {
    expect((await call(`sales?${query}`)).status).toBe(400);
  }
});

test('payments from before the figures existed give the same figures', async () => {
  const { db } = t.shop;
  const before = await sales('2000-01-01', today());
  for (const statement of [
    'drop table refund_requests, renewal_amounts',
    'alter table payment_lines drop net',
    "update adjustments set items = (select jsonb_agg(item - 'net') from jsonb_array_elements(items) as item)",
  ]) {
    await sql.raw(statement).execute(db);
  }
  await money.up(db);
  expect(await sales('2000-01-01', today())).toEqual(before);
});
