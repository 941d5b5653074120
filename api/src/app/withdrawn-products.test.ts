import { beforeAll, expect, test } from '@jest/globals';
import { products } from '../testing/test-customer';
import { TestDevice } from '../testing/test-device';
import { useShop } from '../testing/test-shop';
import { subscribeTo } from '../testing/test-subscription';

const t = useShop();
const title = 'Aerodeck B737 Suite';
const suite = { product: products.suite, quantity: 1, addOns: ['hud'] };
let owner, purchase, before, seller, latecomer, openOrder, school, ceoOwner;

beforeAll(async () => {
  [owner, seller, latecomer, ceoOwner] = await Promise.all([1, 2, 3, 4].map(() => t.customer()));
  purchase = await owner.buy(suite);
  [before] = await owner.licences();
  await seller.buy(suite);
  await ceoOwner.buy({ product: products.ceoSuite, quantity: 1 });
  school = await subscribeTo(t, 3);
  openOrder = await latecomer.order(suite);

  const { catalogue } = t.options;
  const left = catalogue.products.filter(
    ({ aircraft, key }) => aircraft !== 'B738' && key !== products.ceoSuite,
  );
  await t.restart({ catalogue: { ...catalogue, products: left } });
}, 60_000);

test('a withdrawn aircraft is no longer sold, and the rest is, with no sync', async () => {
  const other = await t.customer();
  const order = await other.readOrder(await other.buy({ product: products.neoSuite, quantity: 1 }));
  expect(order).toMatchObject({ status: 'fulfilled', total: 180_000 });
  await expect(owner.order(suite)).rejects.toThrow('not found');
});

test('its licence is listed as before, with its download and terms, and activates', async () => {
  expect(await owner.licences()).toEqual([before]);
  expect(await new TestDevice(t, before.key).claims()).toMatchObject({ addOns: ['hud'] });
});

test('it is in the order history and the exports', async () => {
  expect(JSON.stringify(await owner.ask('GET /api/orders'))).toContain(title);
  expect((await owner.readOrder(purchase)).licences).toMatchObject([{ download: before.download }]);
  expect(await owner.ask('GET /api/licences.csv')).toContain(title);
  const all = await t.call('GET /api/admin/licences/export', { token: 'the-operator' });
  expect(all.body).toContain(before.key);
});

test('an order that was open is paid, fulfilled and mailed', async () => {
  const order = await latecomer.readOrder(await latecomer.pay(openOrder));
  expect(order).toMatchObject({ status: 'fulfilled', licences: [{ title, addOns: ['hud'] }] });
  const [{ text }] = await latecomer.mail();
  for (const part of [title, order.licences[0].key, before.download.url]) {
    expect(text).toContain(part);
  }
});

test('it is transferred, and the new owner is told where to download it', async () => {
  const buyer = await t.customer();
  const [{ id: licenceId }] = await seller.licences();
  const { id } = await seller.ask('POST /api/transfers', { licenceId, email: buyer.email });
  await buyer.ask(`POST /api/transfers/${id}/accept`);
  await t.runJobs();
  await new TestDevice(t, (await buyer.licences())[0].key).claims();
  expect((await buyer.mail()).map(({ text }) => text).join()).toContain(before.download.url);
});

test('seats are given out, added and removed', async () => {
  const student = await t.customer();
  const students = [{ email: student.email }];
  await school.owner.ask('POST /api/seat-assignments', { product: products.trainer, students });
  expect((await student.mail())[0].text).toContain('Download for Windows');

  expect((await school.setSeats(5)).status).toBe(200);
  const titles = (await school.owner.licences()).map((licence) => licence.title);
  expect(titles).toEqual(Array(5).fill('Windows FMS Trainer B738, Personal, monthly'));
  expect((await school.setSeats(4)).status).toBe(200);
  await t.runJobs();
  expect(await school.billed()).toBe('4 × 4999');
});

test('a withdrawn Suite takes what is still sold for its aircraft', async () => {
  const [{ id, availableAddOns }] = await ceoOwner.licences();
  expect(availableAddOns).toEqual(['neo']);
  await ceoOwner.buy({ product: 'neo', licenceIds: [id] });
  expect(await ceoOwner.licences()).toMatchObject([{ addOns: ['neo'] }]);
});

test('Paddle renews it, and its owner can stop that', async () => {
  await t.advance(367);
  await t.runJobs();
  const [renewed] = await owner.licences();
  expect(Date.parse(renewed.paidUntil)).toBeGreaterThan(Date.parse(before.paidUntil));

  await owner.ask(`POST /api/subscriptions/${purchase.subscriptionId}/stop`, {});
  await t.runJobs();
  expect(await owner.licences()).toMatchObject([{ renews: false, status: 'active' }]);
  expect((await owner.mail()).filter(({ text }) => text.includes(products.suite))).toEqual([]);
}, 60_000);
