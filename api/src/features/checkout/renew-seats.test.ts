import { expect, test } from '@jest/globals';
import { dayMs } from '../../platform/time';
import { products } from '../../testing/test-customer';
import { TestOperator } from '../../testing/test-operator';
import { useShop } from '../../testing/test-shop';
import { subscribeTo } from '../../testing/test-subscription';

const t = useShop();
const product = products.trainer;
const inDays = (days) => new Date(t.shop.now().getTime() + days * dayMs).toISOString().slice(0, 10);

async function expired(quantity) {
  const subscription = await subscribeTo(t, quantity);
  await subscription.post('stop');
  await t.advance(100);
  return subscription;
}

async function issued(until) {
  const owner = await t.customer();
  await new TestOperator(t).ask('licences/issue', { email: owner.email, product, until });
  const [licence] = await owner.licences();
  return { owner, licence, licenceIds: [licence.id] };
}

test('expired seats are renewed at their tier with no catch-up, and keep their keys and holders', async () => {
  const { owner, ids, post, statuses } = await subscribeTo(t, 11);
  await owner.ask('POST /api/seat-assignments', {
    product,
    students: [{ email: 'ann@example.com' }],
  });
  await post('stop');
  await t.advance(100);
  const before = await owner.licences();
  expect(before[0].holder).toMatchObject({ email: 'ann@example.com' });

  const asked = { product: products.annualTrainer, licenceIds: ids.slice(0, 10) };
  const { line, quote, licences } = await owner.ask('POST /api/licence-quotes', asked);
  expect([quote.total, licences[0].monthsLapsed]).toEqual([450_000, 0]);
  const order = await owner.buy(line);
  expect(await statuses()).toEqual([...Array(10).fill('active'), 'expired']);
  const after = await owner.licences();
  expect(after).toMatchObject(before.map(({ key, holder }) => ({ key, holder })));
  expect(after[0]).toMatchObject({ product: products.annualTrainer, renews: true });
  expect(after[0].paidUntil.slice(0, 10)).toBe(licences[0].paidUntil.slice(0, 10));
  expect((await owner.readOrder(order)).licences).toHaveLength(10);

  await t.runJobs();
  await t.advance(370);
  expect(await statuses()).toEqual([...Array(10).fill('active'), 'expired']);
  expect(await t.backlog('doubtful-payments')).toEqual([]);
});

test('a seat that staff issued can be renewed once it has expired, and joined by more', async () => {
  const { owner, licence, licenceIds } = await issued(inDays(2));
  await t.advance(10);
  const { subscriptionId } = await owner.buy({ product, licenceIds });
  await owner.ask(`PUT /api/subscriptions/${subscriptionId}/seats`, {
    product,
    seats: 2,
    dueNow: 4999,
  });
  expect(await owner.licences()).toMatchObject([
    { key: licence.key, status: 'active' },
    { status: 'active' },
  ]);
});

test('a seat that is renewed early runs on from its end', async () => {
  const { owner, licence, licenceIds } = await issued(inDays(20));
  await owner.buy({ product, licenceIds });
  const [{ paidUntil }] = await owner.licences();
  expect((Date.parse(paidUntil) - Date.parse(licence.paidUntil)) / dayMs).toBeCloseTo(30, -1);
});

test('a seat with time in hand is promised no grace until that has run out', async () => {
  const { owner, licenceIds } = await issued(inDays(200));
  const { subscriptionId } = await owner.buy({ product, licenceIds });
  await t.control(`subscriptions/${subscriptionId}/card`, { declines: true });
  await t.advance(33);
  const [{ paidUntil, state }] = await owner.licences();
  expect(state).toMatchObject({ endsAt: paidUntil, nextPayment: { overdue: true } });
  const [{ items }] = await owner.subscriptions();
  expect(items[0].cover.endsAt).toBe(paidUntil);
});

test('a refund is listed if the next renewal of a seat with time in hand would give it back', async () => {
  const { owner, licenceIds } = await issued(inDays(200));
  const { subscriptionId, transactionId } = await owner.buy({ product, licenceIds });
  await t.advance(33);
  const [renewal] = await t.paddle(
    `GET /transactions?subscription_id=${subscriptionId}&origin=subscription_recurring`,
  );
  const { id } = await t.control(`transactions/${renewal.id}/refund`);
  await t.runJobs();
  expect(await t.backlog('unmatched-refunds')).toMatchObject([{ id }]);

  await t.control(`transactions/${transactionId}/refund`);
  await t.runJobs();
  expect(await t.backlog('unmatched-refunds')).toEqual([]);
});

test('a refunded renewal takes back its period and its billing, and can be bought again', async () => {
  const { owner, ids: licenceIds, statuses } = await expired(1);
  const { transactionId } = await owner.buy({ product, licenceIds });
  await t.control(`transactions/${transactionId}/refund`);
  await t.runJobs();
  expect(await owner.licences()).toMatchObject([{ status: 'expired', renews: false }]);
  await owner.buy({ product, licenceIds });
  expect(await statuses()).toEqual(['active']);
});

test('a renewal paid in two tabs is applied once, and the second is held', async () => {
  const { owner, ids: licenceIds } = await expired(1);
  const tabs = [
    await owner.order({ product, licenceIds }),
    await owner.order({ product, licenceIds }),
  ];
  for (const tab of tabs) await owner.pay(tab);
  const orders = await Promise.all(tabs.map((tab) => owner.readOrder(tab)));
  expect(orders.map(({ status }) => status)).toEqual(['fulfilled', 'held']);
});

test('a seat is not renewed as another trainer, while it renews, or once revoked', async () => {
  const { owner, ids: licenceIds, transactionId } = await subscribeTo(t, 1);
  const refusal = async (key) =>
    (await owner.call('POST /api/licence-quotes', { product: key, licenceIds })).body.code;
  expect(await refusal(product.replace('personal', 'classroom'))).toBe('wrong-product');
  expect(await refusal(product)).toBe('already-renews');
  await t.control(`transactions/${transactionId}/refund`);
  await t.runJobs();
  expect(await refusal(product)).toBe('licence-not-active');
});
