import { describe, expect, test } from '@jest/globals';
import { Paddle } from '@paddle/paddle-node-sdk';
import { useSandbox } from '../testing/use-sandbox';

const t = useSandbox();
const one = (priceId) => [{ priceId, quantity: 1 }];

describe('a transaction', () => {
  test('takes a per-seat discount off the listed prices only, then adds VAT', async () => {
    const [licence, support] = [await t.price(1500), await t.price(120, 'year')];
    const discount = await t.paddle.discounts.create({
      description: 'First year',
      type: 'flat_per_seat',
      amount: '12000',
      currencyCode: 'EUR',
      restrictTo: [licence],
    });
    const items = [licence, support].map((priceId) => ({ priceId, quantity: 2 }));
    const { id, checkout } = await t.order(items, discount.id);
    expect(checkout.url).toBe(`${t.shopUrl}/pay?_ptxn=${id}`);

    await t.control(`/transactions/${id}/pay`, { country: 'FR' });
    const paid = await t.paddle.transactions.get(id, {
      include: ['address', 'customer', 'discount'],
    });
    expect(paid.details.totals).toMatchObject({
      subtotal: '324000',
      discount: '24000',
      tax: '60000',
      grandTotal: '360000',
      balance: '0',
    });
    expect(paid.address.countryCode).toBe('FR');
    // As at Paddle, a discount is a public code unless it is told otherwise.
    expect(paid.discount).toMatchObject({ timesUsed: 1, code: expect.any(String) });
    const { items: renewing } = await t.paddle.subscriptions.get(paid.subscriptionId);
    expect(renewing.map(({ price }) => price.id)).toEqual([support]);
  });

  test('spreads its own flat discount over the listed prices, and refuses to leave a few cents', async () => {
    const prices = [await t.price(200), await t.price(100), await t.price(50)];
    const create = (amount, restrictTo) =>
      t.paddle.transactions.create({
        items: prices.flatMap(one),
        currencyCode: 'EUR',
        discount: { description: 'A code', type: 'flat', amount, restrictTo },
      });
    const shares = ({ details }) => details.lineItems.map(({ totals }) => totals.discount);

    const spread = await create('1000', prices.slice(0, 2));
    expect(shares(spread)).toEqual(['667', '333', '0']);
    expect(shares(await create('99999'))).toEqual(['20000', '10000', '5000']);
    const listed = await t.paddle.discounts.list().next();
    expect(listed.map(({ id }) => id)).not.toContain(spread.discountId);
    await expect(create('34990')).rejects.toMatchObject({
      code: 'transaction_balance_less_than_charge_limit',
    });
  });

  test('includes VAT in a price whose tax mode is not external', async () => {
    const paid = await t.buy(one(await t.price(119, undefined, { taxMode: undefined })));
    expect(paid.details.totals).toMatchObject({ subtotal: '10000', tax: '1900', total: '11900' });
  });

  test('adds no VAT for a business with a VAT number', async () => {
    const { id } = await t.buy(one(await t.price(100)), {
      company: 'Flugschule',
      vatNumber: 'DE123456789',
    });
    const paid = await t.paddle.transactions.get(id, { include: ['business'] });
    expect(paid.details.totals.total).toBe('10000');
    expect(paid.business).toMatchObject({ name: 'Flugschule', taxIdentifier: 'DE123456789' });
  });

  test("refuses what breaks Paddle's rules, and stores nothing", async () => {
    const [monthly, annual] = [await t.price(10, 'month'), await t.price(100, 'year')];
    const refusalOf = (items) => t.paddle.transactions.create({ items }).catch(({ code }) => code);
    const webhooks = await t.webhooksOf(async () => {
      expect(await refusalOf([...one(monthly), ...one(annual)])).toBe(
        'transaction_price_different_billing_cycle',
      );
      expect(await refusalOf([...one(monthly), ...one(monthly)])).toBe(
        'transaction_duplicate_price_ids',
      );
      expect(await refusalOf([{ priceId: monthly, quantity: 101 }])).toBe(
        'transaction_item_quantity_out_of_range',
      );
      expect(await refusalOf(one(`pri_${'0'.repeat(26)}`))).toBe('not_found');
      await t.paddle.prices.archive(monthly);
      expect(await refusalOf(one(monthly))).toBe('entity_archived');
    });
    expect(webhooks).toEqual([]);
  });

  test('keeps the price that it was made with', async () => {
    const priceId = await t.price(10);
    const { id } = await t.order(one(priceId));
    await t.paddle.prices.update(priceId, { unitPrice: { amount: '9900', currencyCode: 'EUR' } });
    await t.control(`/transactions/${id}/pay`);
    expect((await t.paddle.transactions.get(id)).details.totals.subtotal).toBe('1000');
  });

  test('is paid once, however many ask at the same time', async () => {
    const { id } = await t.order(one(await t.price(10, 'month')));
    const payTwice = () => Promise.all([1, 2].map(() => t.control(`/transactions/${id}/pay`)));
    expect(await t.webhooksOf(payTwice)).toEqual([
      'transaction.ready',
      'transaction.paid',
      'subscription.created',
      'subscription.activated',
      'transaction.updated',
      'transaction.completed',
    ]);
  });

  test('can still be paid after a declined card', async () => {
    const { id } = await t.order(one(await t.price(10)));
    const declined = await t.control(`/transactions/${id}/pay`, { card: '4000000000000002' });
    expect(declined.httpStatus).toBe(402);
    expect(t.received.at(-1).event.event_type).toBe('transaction.payment_failed');
    await t.control(`/transactions/${id}/pay`);
    const { payments } = await t.paddle.transactions.get(id);
    expect(payments.map(({ status }) => status)).toEqual(['captured', 'error']);
  });

  test('cannot be paid once cancelled, nor cancelled once paid', async () => {
    const items = one(await t.price(10));
    const cancel = ({ id }) => t.paddle.transactions.update(id, { status: 'canceled' });
    const { id } = await cancel(await t.order(items));
    expect((await t.control(`/transactions/${id}/pay`)).httpStatus).toBe(409);
    await expect(cancel(await t.buy(items))).rejects.toMatchObject({
      code: 'transaction_immutable',
    });
  });

  test('has an invoice once paid, whose link lasts an hour', async () => {
    const { id } = await t.order(one(await t.price(10)));
    await expect(t.paddle.transactions.getInvoicePDF(id)).rejects.toMatchObject({
      code: 'not_found',
    });
    await t.control(`/transactions/${id}/pay`, { company: '<b>Air</b>' });
    const { url } = await t.paddle.transactions.getInvoicePDF(id);
    const page = await (await fetch(url)).text();
    expect(page).toContain('€11.90');
    expect(page).toContain('&#60;b&#62;Air');
    await t.control('/clock', { advanceDays: 0.05 });
    expect((await fetch(url)).status).toBe(403);
  });
});

describe('the API', () => {
  test('knows an e-mail address in any letter case', async () => {
    const { id } = await t.paddle.customers.create({ email: 'pilot+a@example.com' });
    const email = 'Pilot+A@example.com';
    await expect(t.paddle.customers.create({ email })).rejects.toMatchObject({
      code: 'customer_already_exists',
    });
    expect(await t.paddle.customers.list({ email: [email] }).next()).toMatchObject([{ id }]);
  });

  test('refuses a wrong key', async () => {
    const stranger = new Paddle('wrong', { environment: t.sandbox.paddle.apiUrl });
    await expect(stranger.products.list().next()).rejects.toMatchObject({ code: 'invalid_token' });
  });

  test('pages through events in order, and forgets them after 90 days', async () => {
    await t.buy(one(await t.price(10)));
    const events = [];
    for await (const event of t.paddle.events.list({ orderBy: 'id[ASC]', perPage: 7 }))
      events.push(event);
    const times = events.map(({ occurredAt }) => occurredAt);
    expect(times).toEqual([...new Set(times)].sort());
    expect(times[0]).toMatch(/\.\d{6}Z$/);
    expect(events.at(-1).eventType).toBe('transaction.completed');

    await t.control('/clock', { advanceDays: 91 });
    const [oldest] = await t.paddle.events.list({ orderBy: 'id[ASC]' }).next();
    expect(oldest === undefined || oldest.occurredAt > times.at(-1)).toBe(true);
  });
});
