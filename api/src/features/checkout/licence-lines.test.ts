import { addMonths } from '@aerodeck/shared-domain';
import { expect, test } from '@jest/globals';
import { customerAt } from '../../domain/customers/customers';
import { products } from '../../testing/test-customer';
import { useShop } from '../../testing/test-shop';

const t = useShop();

async function ownerWithoutRenewal(quantity = 1) {
  const owner = await t.customer();
  const { subscriptionId } = await owner.buy({ product: products.suite, quantity });
  await owner.ask(`POST /api/subscriptions/${subscriptionId}/stop`, {});
  const licences = await owner.licences();
  return { owner, subscriptionId, licences, licenceIds: licences.map(({ id }) => id) };
}

test('525 days after buying, a catch-up costs 120 + 5 × 10 euros and supports the same key', async () => {
  const { owner, licences, licenceIds } = await ownerWithoutRenewal();
  await t.advance(525);
  expect(await owner.licences()).toMatchObject([{ status: 'active', monthsLapsed: 5 }]);
  expect((await owner.ask('GET /api/attention')).items).toMatchObject([{ kind: 'support-lapsed' }]);
  const quoted = await owner.ask('POST /api/licence-quotes', {
    product: products.support,
    licenceIds,
  });
  expect(quoted).toMatchObject({ line: { secondaryQuantity: 5 }, quote: { total: 17_000 } });

  const order = await owner.readOrder(await owner.buy({ ...quoted.line, secondaryQuantity: 0 }));
  expect(order).toMatchObject({ status: 'fulfilled', total: 17_000 });
  const [after] = await owner.licences();
  expect(after).toMatchObject({ key: licences[0].key, renews: true, monthsLapsed: null });
  expect(after.paidUntil.slice(0, 7)).toBe(quoted.licences[0].paidUntil.slice(0, 7));
  expect((await owner.ask('GET /api/attention')).items).toEqual([]);
});

test('support bought early runs on from the old end, through its renewals too', async () => {
  const { owner, licences, licenceIds, subscriptionId } = await ownerWithoutRenewal();
  const monthsAdded = async () => {
    const [{ paidUntil }] = await owner.licences();
    return (Date.parse(paidUntil) - Date.parse(licences[0].paidUntil)) / (30.4 * 86_400_000);
  };
  await t.advance(100);
  await owner.buy({ product: products.monthlySupport, licenceIds });
  expect((await owner.licences())[0].paidUntil).toBe(
    addMonths(new Date(licences[0].paidUntil), 1).toISOString(),
  );
  await t.advance(63);
  expect(await monthsAdded()).toBeCloseTo(3, 0);
  const resumed = await owner.call(`POST /api/subscriptions/${subscriptionId}/resume`, {});
  expect(resumed.status).toBe(409);
});

test('a catch-up paid in two tabs is applied once, and the second is held', async () => {
  const { owner, licenceIds } = await ownerWithoutRenewal(2);
  const line = { product: products.support, licenceIds };
  const [first, second] = [await owner.order(line), await owner.order(line)];
  await owner.pay(first);
  const once = await owner.licences();
  await owner.pay(second);

  expect((await owner.readOrder(second)).status).toBe('held');
  expect(await owner.licences()).toEqual(once);
  expect((await owner.call('POST /api/licence-quotes', line)).body.code).toBe('already-renews');
});

test('an order for a licence that has since changed hands is held', async () => {
  const { owner, licenceIds } = await ownerWithoutRenewal();
  const order = await owner.order({ product: 'hud', licenceIds });
  const sold = t.shop.db
    .updateTable('licences')
    .set({ ownerId: (await customerAt(t.shop.db, 'next@example.com')).id });
  await sold.where('id', '=', licenceIds[0]).execute();
  expect(await owner.readOrder(await owner.pay(order))).toMatchObject({
    status: 'held',
    licences: [],
  });
});

test('a refunded extension takes back its period and its billing', async () => {
  const { owner, licences, licenceIds } = await ownerWithoutRenewal();
  const extension = await owner.buy({ product: products.support, licenceIds });
  await t.control(`transactions/${extension.transactionId}/refund`);
  await t.runJobs();
  expect(await owner.licences()).toMatchObject([
    { status: 'active', paidUntil: licences[0].paidUntil, renews: false },
  ]);
  const { scheduled_change } = await t.paddle(`GET /subscriptions/${extension.subscriptionId}`);
  expect(scheduled_change).toMatchObject({ action: 'cancel' });
});

test.each([
  [products.suite, 'hud', 'neo', 100_000],
  [products.ceoSuite, 'neo', 'hud', 30_000],
])('%s can get %s later, once, but not %s', async (product, addOn, wrong, total) => {
  const owner = await t.customer();
  await owner.buy({ product, quantity: 1 });
  const [{ id, availableAddOns }] = await owner.licences();
  expect(availableAddOns).toEqual([addOn]);
  const order = await owner.buy({ product: addOn, licenceIds: [id] });

  expect(await owner.readOrder(order)).toMatchObject({ status: 'fulfilled', total });
  expect(await owner.licences()).toMatchObject([{ addOns: [addOn], renews: true }]);
  const refusal = async (key) =>
    (await owner.call('POST /api/licence-quotes', { product: key, licenceIds: [id] })).body.code;
  expect([await refusal(addOn), await refusal(wrong)]).toEqual(['already-owned', 'wrong-product']);
});

test('only the signed-in owner can order for a licence, and only once in a cart', async () => {
  const { owner, licenceIds } = await ownerWithoutRenewal();
  const other = await t.customer();
  const line = { product: products.support, licenceIds };
  const body = { email: owner.email, lines: [line] };
  const answers = [
    await t.call('POST /api/orders', { body }),
    await other.call('POST /api/orders', body),
    await other.call('POST /api/orders', { ...body, email: other.email }),
    await other.call('POST /api/licence-quotes', line),
    await owner.call('POST /api/orders', { ...body, lines: [line, line] }),
  ];
  expect(answers.map(({ status }) => status)).toEqual([401, 409, 404, 404, 400]);
});
