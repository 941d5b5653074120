import { expect, test } from '@jest/globals';
import { useSandbox } from '../testing/use-sandbox';

const t = useSandbox();

/** Lines of 119 and 23.80 euros with VAT. */
async function buy() {
  const prices = [await t.price(100), await t.price(20)];
  const { id, details } = await t.buy(prices.map((priceId) => ({ priceId, quantity: 1 })));
  const refund = (body?) => t.control(`/transactions/${id}/refund`, body);
  const left = async () => (await t.paddle.transactions.get(id)).details.adjustedTotals.total;
  return { id, prices, lines: details.lineItems.map((line) => line.id), refund, left };
}

test('a refund is created pending, then approved, and happens once', async () => {
  const { refund, left } = await buy();
  expect(await refund()).toMatchObject({ type: 'full', totals: { total: '14280', tax: '2280' } });
  expect(t.received.slice(-2).map(({ event }) => [event.event_type, event.data.status])).toEqual([
    ['adjustment.created', 'pending_approval'],
    ['adjustment.updated', 'approved'],
  ]);
  expect(await left()).toBe('0');
  expect((await refund()).httpStatus).toBe(400);
});

test('the refund of one whole line of several is labelled partial', async () => {
  const { prices, lines, refund } = await buy();
  expect(await refund({ line: prices[1] })).toMatchObject({
    type: 'partial',
    items: [{ item_id: lines[1], type: 'full', amount: '2380' }],
  });
});

test('part refunds add up to the line and no further', async () => {
  const {
    lines: [line],
    refund,
    left,
  } = await buy();
  await refund({ line, amount: 10_000 });
  expect(await refund({ line, amount: 1901 })).toMatchObject({
    httpStatus: 400,
    detail: expect.stringContaining('1900 cents'),
  });
  expect(await refund({ line })).toMatchObject({ items: [{ type: 'partial', amount: '1900' }] });
  expect(await left()).toBe('2380');
});

test("a refund asked through Paddle's API blocks others until it is decided", async () => {
  const { id, lines, refund, left } = await buy();
  const asked = await t.paddle.adjustments.create({
    action: 'refund',
    transactionId: id,
    reason: 'Ordered twice',
    items: [{ itemId: lines[0], type: 'partial', amount: '500' }],
  });
  expect((await refund()).httpStatus).toBe(400);
  await t.control(`/adjustments/${asked.id}/reject`);
  expect((await t.control(`/adjustments/${asked.id}/approve`)).httpStatus).toBe(409);
  expect(await left()).toBe('14280');

  const second = await refund({ status: 'pending_approval' });
  await t.control(`/adjustments/${second.id}/approve`);
  expect(await left()).toBe('0');
});

test.each([
  ['chargeback', false],
  ['chargeback_warning', true],
])('a %s takes the money until it is reversed', async (action, warning) => {
  const { id, left } = await buy();
  const chargeback = await t.control(`/transactions/${id}/chargeback`, { warning });
  expect(await left()).toBe('0');
  await t.control(`/adjustments/${chargeback.id}/reverse`);
  expect(await t.paddle.adjustments.list({ transactionId: [id] }).next()).toMatchObject([
    { action: `${action}_reverse`, status: 'approved' },
    { action, status: 'reversed' },
  ]);
  expect(await left()).toBe('14280');
  expect((await t.control(`/adjustments/${chargeback.id}/reverse`)).httpStatus).toBe(409);
});

test('the refund of a seat increase gives back only what the increase cost', async () => {
  const priceId = await t.price(10, 'year');
  const { subscriptionId } = await t.buy([{ priceId, quantity: 9 }]);
  await t.paddle.subscriptions.update(subscriptionId, {
    items: [{ priceId, quantity: 12 }],
    prorationBillingMode: 'prorated_immediately',
  });
  const [increase] = await t.paddle.transactions.list({ subscriptionId: [subscriptionId] }).next();
  expect(await t.control(`/transactions/${increase.id}/refund`)).toMatchObject({
    totals: { total: '3570' },
  });
});

test('an unpaid transaction cannot be refunded', async () => {
  const { id } = await t.order([{ priceId: await t.price(10), quantity: 1 }]);
  expect((await t.control(`/transactions/${id}/refund`)).httpStatus).toBe(400);
});
