import { expect, test } from '@jest/globals';
import { extractText } from 'unpdf';
import { syncCatalogue } from '../../domain/catalogue/sync-catalogue';
import { expectOk } from '../../testing/send';
import { products, school } from '../../testing/test-customer';
import { tenSeats } from '../../testing/test-invoice';
import { useShop } from '../../testing/test-shop';

const t = useShop();
const suite = { product: products.suite, quantity: 2, addOns: ['hud'] };
const monthly = { product: products.trainer, quantity: 3 };
const wanted = ({ email }, lines) => ({ email, lines, company: school.company });
const asGuest = (body, headers) => expectOk(t.call('POST /api/quotations', { body, headers }));
const order = ({ id }, body = {}) => t.call(`POST /api/quotations/${id}/orders`, { body });
const statuses = async ({ id }) =>
  (await t.call(`GET /api/quotations/${id}`)).body.parts.map(({ status }) => status);

test('a quote is numbered once, and its PDF has the organisation, the amounts and the link', async () => {
  const owner = await t.customer();
  const body = {
    ...wanted(owner, [suite, monthly]),
    address: ['Οδός Αθηνάς 5'],
    reference: '<b>7',
  };
  const headers = { 'idempotency-key': 'twice' };
  const [quote, again] = await Promise.all([asGuest(body, headers), asGuest(body, headers)]);
  expect(again).toEqual(quote);
  expect((await asGuest(body)).number).not.toBe(quote.number);
  for (const { rows, total } of quote.parts) {
    expect(rows.reduce((sum, { amount }) => sum + amount, 0)).toBe(total);
  }

  const response = await fetch(`${t.url}/api/quotations/${quote.id}/pdf`);
  expect(response.headers.get('content-type')).toBe('application/pdf');
  const { text } = await extractText(new Uint8Array(await response.arrayBuffer()));
  const expected = [quote.number, school.company, 'Οδός Αθηνάς 5', '<b>7', '-€240.00', quote.url];
  for (const words of [...expected, 'Payment 2 of 2', '€149.97 a month']) {
    expect(text.join()).toContain(words);
  }
});

test('whoever has the link pays each part once, and sees no key', async () => {
  const owner = await t.customer();
  const quote = await asGuest(wanted(owner, [tenSeats, monthly]));
  const [first, second] = await Promise.all([order(quote), order(quote)]);
  expect(second.body).toEqual(first.body);
  expect(Object.keys(first.body).sort()).toEqual(['id', 'transactionId']);

  await t.control('webhooks', { mode: 'drop' });
  await t.control(`transactions/${first.body.transactionId}/pay`);
  expect((await order(quote)).body.code).toBe('quote-paid');
  expect(await statuses(quote)).toEqual(['paid', 'open']);
  await t.control(`transactions/${(await order(quote, { part: 1 })).body.transactionId}/pay`);
  expect(await statuses(quote)).toEqual(['paid', 'paid']);
  expect(await owner.licences()).toHaveLength(13);
  expect((await order(quote, { part: 2 })).status).toBe(404);
});

test('only its own address can have it invoiced, which closes an open card form', async () => {
  const [owner, other] = [await t.customer(), await t.customer()];
  const quote = await asGuest(wanted(owner, [tenSeats, monthly]));
  const card = await order(quote);
  const path = `POST /api/quotations/${quote.id}/orders`;
  expect((await order(quote, { invoice: school })).status).toBe(401);
  expect((await other.call(path, { invoice: school })).body.code).toBe('not-the-owner');
  expect((await owner.call(path, { part: 1, invoice: school })).body.code).toBe(
    'monthly-by-invoice',
  );

  const placed = await owner.ask(path, { invoice: school });
  expect(await owner.ask(path, { invoice: school })).toEqual(placed);
  expect((await order(quote)).body).toEqual({ id: placed.id, transactionId: placed.transactionId });
  await expect(t.control(`transactions/${card.body.transactionId}/pay`)).rejects.toThrow('409');
  expect(await statuses(quote)).toEqual(['invoiced', 'open']);
  await owner.ask(`POST /api/invoices/${placed.transactionId}/cancel`);
  expect(await statuses(quote)).toEqual(['open', 'open']);
});

test('a quote for licences needs their owner, and ends when they have been renewed', async () => {
  const owner = await t.customer();
  const { subscriptionId } = await owner.buy(suite);
  await owner.ask(`POST /api/subscriptions/${subscriptionId}/stop`, {});
  const licenceIds = (await owner.licences()).map(({ id }) => id);
  const body = wanted(owner, [{ product: products.support, licenceIds }]);
  expect((await t.call('POST /api/quotations', { body })).status).toBe(401);
  const [one, two] = await Promise.all([1, 2].map(() => owner.ask('POST /api/quotations', body)));
  await owner.pay((await order(one)).body);
  expect(await statuses(one)).toEqual(['paid']);
  expect((await order(two)).body.code).toBe('quote-outdated');
});

test('an account lists only the quotes that it asked for', async () => {
  const owner = await t.customer();
  await asGuest(wanted(owner, [suite]));
  const own = await owner.ask('POST /api/quotations', wanted(owner, [suite]));
  expect(await owner.ask('GET /api/quotations')).toEqual({ quotations: [own] });
});

test('its prices hold to the end of the thirtieth day, whatever the catalogue asks', async () => {
  const owner = await t.customer();
  const body = wanted(owner, [tenSeats]);
  const [quote, late] = [await asGuest(body), await asGuest(body)];
  const [{ total }] = quote.parts;
  const catalogue = JSON.parse(JSON.stringify(t.options.catalogue));
  const { items } = catalogue.products.find(({ key }) => key === tenSeats.product);
  for (const item of items) item.amount += 1000;
  await syncCatalogue({ ...t.options, catalogue });
  await t.restart({ catalogue });
  const stale = await t.call('POST /api/quotations', { body: { ...body, total } });
  expect(stale.body.code).toBe('price-changed');

  await order(quote);
  await t.advance(30);
  await t.skipWaits();
  await t.runJobs();
  await owner.pay((await order(quote)).body);
  expect((await owner.ask('GET /api/orders')).orders).toMatchObject([
    { status: 'fulfilled', total },
  ]);
  await t.advance(1);
  expect([await statuses(quote), await statuses(late)]).toEqual([['paid'], ['expired']]);
  expect((await order(late)).body.code).toBe('quote-expired');
});
