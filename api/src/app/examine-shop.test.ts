import { afterEach, beforeAll, expect, test } from '@jest/globals';
import { products } from '../testing/test-customer';
import { useShop } from '../testing/test-shop';
import { examinePaddle } from './examine-shop';

const t = useShop();
let sound;
beforeAll(async () => void (sound = await t.control('account')));
afterEach(() => t.control('account', sound));

const seats = { product: products.trainer, quantity: 2 };

async function flaws({ shopUrl = t.url, token = t.sandbox.paddle.clientToken, ...changes } = {}) {
  const paddle = examinePaddle({ ...t.options.paddle, environment: 'production', ...changes });
  const found = [...(await paddle.checkout(shopUrl, token)), ...(await paddle.webhook(shopUrl))];
  return found.map(({ detail, isMinor }) => (isMinor ? `Minor: ${detail}` : detail));
}

test('an account that is set up as documented has no flaw', async () => {
  expect(await flaws()).toEqual([]);
});

test.each([
  [{ paymentLink: null }, /^There is no default payment link/],
  [{ paymentLink: 'https://old.example/pay' }, /^Minor: .*old\.example/],
  [{ domainStatus: 'pending_review' }, /^Paddle has not approved 127.0.0.1 \(pending review\)/],
  [{ webhookActive: false }, /^No active notification destination/],
  [{ webhookEvents: ['transaction.completed'] }, /^The destination does not get adjustment/],
  [{ recoveryDiscount: 10 }, /^Checkout recovery offers 10% off/],
  [{ convertedCurrencies: ['EUR', 'USD'] }, /^Paddle converts prices to USD\./],
])('%j is found', async (setting, expected) => {
  await t.control('account', setting);
  expect(await flaws()).toEqual([expect.stringMatching(expected)]);
});

test('Paddle’s own sandbox needs no approved domain', async () => {
  await t.control('account', { domainStatus: 'rejected' });
  expect(await flaws({ environment: 'sandbox' })).toEqual([]);
});

test('settings that do not belong to the account are found', async () => {
  expect(await flaws({ token: 'test_other', webhookSecrets: ['other'] })).toEqual([
    expect.stringContaining('PADDLE_CLIENT_TOKEN'),
    expect.stringContaining('signs with another secret'),
  ]);
  expect(await flaws({ shopUrl: 'https://shop.example' })).toEqual([
    expect.stringContaining('Minor: The default payment link'),
    expect.stringContaining('shop.example (not submitted)'),
    expect.stringContaining('https://shop.example/api/webhooks/paddle'),
  ]);
});

test('a setting that the key may not read is said to be unread, and the others are read', async () => {
  const { apiKey } = await t.control('api-keys', { without: ['checkout_domain.read'] });
  await t.control('account', { webhookActive: false });
  expect(await flaws({ apiKey })).toEqual([
    'Minor: The API key may not read the approved websites.',
    expect.stringContaining('No active notification destination'),
  ]);
});

test('without a default payment link there is no order', async () => {
  await t.control('account', { paymentLink: null });
  await expect((await t.customer()).order(seats)).rejects.toThrow('payments-refused');
});

test('an order paid with a discount that Paddle added is held, and the setting named', async () => {
  const buyer = await t.customer();
  const order = await buyer.order(seats);
  const recovery = { description: 'Checkout recovery', type: 'percentage', amount: '10' };
  const { id } = await t.paddle('POST /discounts', recovery);
  await t.paddle(`PATCH /transactions/${order.transactionId}`, { discount_id: id });
  await buyer.pay(order);
  expect(await buyer.readOrder(order)).toMatchObject({ status: 'held' });
  expect((await t.backlog('held-orders')).at(-1).reason).toContain('checkout recovery');
});

test('an order paid in another currency is held, and the setting named', async () => {
  const buyer = await t.customer();
  const { transactionId } = await buyer.order(seats);
  await t.control('webhooks', { mode: 'drop' });
  const paid = await t.control(`transactions/${transactionId}/pay`);
  await t.deliver({
    event_id: 'evt_converted',
    event_type: 'transaction.completed',
    occurred_at: paid.updated_at,
    data: { ...paid, currency_code: 'USD' },
  });
  await t.shop.jobs.run('events');
  expect((await t.backlog('held-orders')).at(-1).reason).toContain('currency conversion');
  expect(await buyer.licences()).toEqual([]);
});

test('an order expires even if Paddle will not cancel its draft, and a late payment is held', async () => {
  await t.control('account', { cancelsDrafts: false });
  const buyer = await t.customer();
  const order = await buyer.order(seats);
  await t.advance(1.1);
  await t.skipWaits();
  await t.runJobs();
  expect(await buyer.readOrder(order)).toMatchObject({ status: 'cancelled' });
  await buyer.pay(order);
  expect(await buyer.readOrder(order)).toMatchObject({ status: 'held' });
});
