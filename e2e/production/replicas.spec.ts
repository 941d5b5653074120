import { randomUUID } from 'node:crypto';
import type { PlacedOrder } from '@aerodeck/shared-domain';
import { postgresUrl, query } from '../support/database';
import { linkTo } from '../support/link';
import { freePort } from '../support/ports';
import { prepareProduction, type Production, type Replica } from '../support/production';
import { createS3Store, s3Url } from '../support/s3';
import { send } from '../support/shop-client';
import { expect, newEmail, test } from '../support/test';

const lines = [{ product: 'win-fms-trainer-b738-personal-annual', quantity: 2 }];
const recovery = { timeout: 90_000 };

test.use({ baseURL: undefined });
test.skip(!postgresUrl || !s3Url, 'Needs TEST_DATABASE_URL and TEST_S3_URL');

let production: Production;
let database: Awaited<ReturnType<typeof linkTo>>;
/** Webhooks go to the first. */
let first: Replica;
let second: Replica;

test.beforeAll(async () => {
  production = await prepareProduction(await createS3Store());
  database = await linkTo(String(production.env.DATABASE_URL));
  production.env.DATABASE_URL = database.url;
  const PORT = `${await freePort()}`;
  [first, second] = await Promise.all([production.serve(), production.serve({ PORT })]);
});
test.afterAll(() => production.close());

const fault = (service: string, mode: string) => production.control('faults', { service, mode });

async function placeOrder() {
  const email = newEmail();
  return { email, ...(await second.order(email, lines)) };
}

/** Waits for the mail first: asking for an order would prompt the shop to look for its payment. */
async function expectDelivered(order: PlacedOrder & { email: string }) {
  await expect.poll(() => production.mail(order.email), recovery).not.toEqual([]);
  const { keys } = await second.fulfilled(order);
  const [{ text }] = await production.mail(order.email);
  expect(keys).toHaveLength(2);
  for (const key of keys) expect(text).toContain(key);

  const { idToken } = await production.createUser(order.email);
  const { licences } = await first.api('/api/licences', { token: idToken });
  expect(licences.map(({ key }) => key).sort()).toEqual(keys.sort());
}

test('two replicas keep selling while one is killed and restarted', async () => {
  test.slow();
  const paid: (PlacedOrder & { email: string })[] = [];
  /** As a load balancer would, it tries the other replica when one does not answer. */
  const balanced = (path: string, call = {}) =>
    send(first.url + path, call).catch(() => send(second.url + path, call));

  async function sell() {
    const email = newEmail();
    expect((await balanced('/buy-fms-trainer')).status).toBe(200);
    const response = await balanced('/api/orders', {
      body: { email, lines },
      headers: { 'idempotency-key': randomUUID() },
    });
    expect(response.status).toBe(201);
    const order = { email, ...(await response.json()) };
    await production.pay(order.transactionId);
    paid.push(order);
  }
  const sellFour = () => Promise.all([sell(), sell(), sell(), sell()]);

  await sellFour();
  const open = await Promise.all([placeOrder(), placeOrder(), placeOrder()]);
  await production.pay(open[0].transactionId);
  await Promise.all([
    ...open.slice(1).map((order) => production.pay(order.transactionId)),
    first.stop('SIGKILL'),
  ]);
  await sellFour();
  expect((await second.fulfilled(paid[paid.length - 1])).keys).toHaveLength(2);
  [first] = await Promise.all([production.serve(), sellFour()]);
  await sellFour();

  // Mail that the killed replica had claimed waits for the claim to run out. Spare the test that.
  await query(database.url, "update outbox set retry_at = now() where status = 'waiting'");
  for (const order of [...open, ...paid]) await expectDelivered(order);
});

test('readiness follows the database, and what was paid during its outage is delivered', async () => {
  const order = await placeOrder();
  const statuses = (path: string) =>
    Promise.all([first, second].map(async ({ url }) => (await send(url + path)).status));

  database.cut();
  await production.pay(order.transactionId);
  expect(await statuses('/readyz')).toEqual([503, 503]);
  expect((await send(`${first.url}/readyz`)).headers.get('retry-after')).toBe('5');
  expect(await statuses('/healthz')).toEqual([200, 200]);
  expect(await statuses('/buy-fms-trainer')).toEqual([200, 200]);
  expect(await production.mail(order.email)).toEqual([]);

  database.mend();
  await expect.poll(() => statuses('/readyz')).toEqual([200, 200]);
  await expectDelivered(order);
});

test('a payment whose webhooks were lost in an outage of Paddle is delivered after it', async () => {
  const order = await placeOrder();
  await fault('paddle', 'down');
  await production.control('webhooks', { mode: 'drop' });
  await production.pay(order.transactionId);

  const refused = await send(`${first.url}/api/orders`, { body: { email: newEmail(), lines } });
  expect(refused.status).toBe(503);
  expect(await production.mail(order.email)).toEqual([]);

  await fault('paddle', 'normal');
  await production.control('webhooks', { mode: 'normal' });
  await expectDelivered(order);
});

test('keys bought during an outage of SMTP show at once, and are mailed after it', async () => {
  await fault('mail', 'down');
  const order = await placeOrder();
  await production.pay(order.transactionId);
  await second.fulfilled(order);
  await expect.poll(() => first.output() + second.output()).toContain('Mail could not be sent');

  await fault('mail', 'normal');
  await expectDelivered(order);
  expect(await production.mail(order.email)).toHaveLength(1);
});
