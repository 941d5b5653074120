import { randomUUID } from 'node:crypto';
import { beforeAll, expect, test } from '@jest/globals';
import { products } from '../../testing/test-customer';
import { TestDevice } from '../../testing/test-device';
import { TestOperator } from '../../testing/test-operator';
import { useShop } from '../../testing/test-shop';
import { hire } from '../../testing/test-staff';

const t = useShop();
const operator = new TestOperator(t);
const suite = { product: products.suite, quantity: 1 };
const reason = 'Ticket 7';
let support;
beforeAll(async () => void (support = await hire(t, 'support')));

const post = (path, body) => support.call(`POST /api/admin/${path}`, { reason, ...body });

async function pageOf(email) {
  const [{ customerId: id }] = (await post('matches', { text: email })).body.matches;
  const read = (part) => support.ask(`GET /api/admin/customers/${id}${part}`);
  const licences = async (query = {}) => (await post(`customers/${id}/licences`, query)).body;
  return { id, read, licences };
}

async function buyer(line = suite) {
  const customer = await t.customer();
  const order = await customer.buy(line);
  const page = await pageOf(customer.email);
  return { customer, order, page, key: (await page.licences()).licences[0].key };
}

test('staff see what the customer sees, and unpaid orders and mail too', async () => {
  const { customer, page } = await buyer();
  await customer.order(suite);
  await t.runJobs();
  expect(await page.read('')).toMatchObject({ email: customer.email, licences: 1, seats: 0 });
  expect((await page.licences()).licences).toMatchObject(await customer.licences());
  expect((await page.read('/subscriptions')).subscriptions).toEqual(await customer.subscriptions());
  expect((await page.read('/orders')).orders).toMatchObject([
    { status: 'pending', invoices: [] },
    { status: 'fulfilled', invoices: [{ reason: 'purchase' }] },
  ]);
  expect((await page.read('/mail')).mail).toMatchObject([{ status: 'sent' }]);
  expect((await support.call(`GET /api/admin/customers/${randomUUID()}`)).status).toBe(404);
});

test('a freed device makes room once, and the timeline says who freed it and why', async () => {
  const { page, key } = await buyer();
  const [dead, laptop, next] = ['dead', 'laptop', 'next'].map((id) => new TestDevice(t, key, id));
  await dead.activate('Dead PC');
  await laptop.activate();
  expect((await next.activate()).body.code).toBe('device-limit');
  const [{ id }] = (await page.licences()).licences[0].devices;
  const answers = await Promise.all([post('devices/free', { id }), post('devices/free', { id })]);
  expect(answers.map(({ body }) => body.freed).sort()).toEqual([false, true]);
  expect((await page.read('/timeline')).entries[0]).toMatchObject({
    ...{ kind: 'device-freed', actorName: support.email, reason },
    ...{ keyEnding: key.slice(-5), detail: { device: 'Dead PC' } },
  });
  expect((await next.activate()).status).toBeLessThan(300);
});

test('an extension gives the date that its preview showed, and a repeat gives nothing', async () => {
  const { page, key } = await buyer();
  const choice = { keys: [key], ownerId: page.id, days: 30 };
  const { fingerprint, extendedUntil } = (await post('licences/preview', choice)).body;
  const extend = () => post('licences/extend', { ...choice, fingerprint });
  const answers = await Promise.all([extend(), extend()]);
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 409]);
  expect((await page.licences()).licences[0].paidUntil).toBe(extendedUntil.first);
});

test('a page left open cannot move or suspend what has since become someone else’s', async () => {
  const { page, order } = await buyer();
  const choice = { orderId: order.id, ownerId: page.id };
  const { fingerprint } = (await post('licences/preview', choice)).body;
  const move = (email) => post('orders/move', { ...choice, fingerprint, email });
  expect((await move('first@example.com')).status).toBe(200);
  expect((await move('second@example.com')).body.code).toBe('out-of-date');
  expect((await post('licences/suspend', { ...choice, fingerprint })).body.code).toBe(
    'out-of-date',
  );
  expect((await page.read('/timeline')).entries.map(({ kind }) => kind)).toEqual([
    'order-moved-out',
    'order-fulfilled',
  ]);
});

test('an erasure lists what is left at the vendors, and refuses what it did not show', async () => {
  const { customer, page, order } = await buyer();
  await customer.licences();
  const { email } = customer;
  const shown = await operator.ask('customers/erase/preview', { email });
  const payer = (await t.paddle(`GET /transactions/${order.transactionId}`)).customer_id;
  const left = { cognitoUsers: [expect.any(String)], paddleCustomers: [payer] };
  expect(shown).toMatchObject({ licences: 1, subscriptions: 1, obstacle: null, left });

  await customer.buy(suite);
  const erase = ({ fingerprint }) =>
    operator.call('customers/erase', { email, revokeLicences: true, fingerprint });
  expect((await erase(shown)).body.code).toBe('out-of-date');
  const erased = await erase(await operator.ask('customers/erase/preview', { email }));
  expect(erased.body.left).toEqual(left);
  expect(await page.read('')).toMatchObject({ email: null, hasSignedIn: false });
});

test('what is done to many seats is one entry, and pages leave none out', async () => {
  const { page, order } = await buyer({ product: products.trainer, quantity: 30 });
  for (const action of ['suspend', 'restore'])
    await post(`licences/${action}`, { orderId: order.id });
  const seen = [];
  for (let after = ''; after !== null;) {
    const { entries, next } = await page.read(`/timeline?limit=1${after && `&after=${after}`}`);
    seen.push(...entries.map(({ kind, licences }) => `${kind} ${licences}`));
    after = next;
  }
  expect(seen).toEqual(['licence-restored 30', 'licence-suspended 30', 'order-fulfilled 0']);

  const first = await page.licences({ limit: 20 });
  const { licences, next } = await page.licences({ limit: 20, after: first.next });
  expect([licences.length, next]).toEqual([10, null]);
  expect((await page.licences({ search: licences[3].key })).licences).toEqual([licences[3]]);
});

test('licences are issued once when the reply is lost', async () => {
  const gift = { email: 'gift@example.com', product: products.suite, requestId: randomUUID() };
  const issue = () => operator.ask('licences/issue', gift);
  const [first, second] = await Promise.all([issue(), issue()]);
  expect(second).toEqual(first);
  expect(await operator.refusal('licences/issue', { ...gift, quantity: 2 })).toBe('issued-already');
  expect(await (await pageOf(gift.email)).read('')).toMatchObject({ licences: 1 });
});
