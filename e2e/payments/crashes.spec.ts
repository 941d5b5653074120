import { setTimeout as sleep } from 'node:timers/promises';
import type { PlacedOrder } from '@aerodeck/shared-domain';
import { expect, test } from '@playwright/test';
import { createDatabase, poolerUrl, postgresUrl, query } from '../support/database';
import { freePort } from '../support/ports';
import { prepareProduction, type Production } from '../support/production';
import { send } from '../support/shop-client';

const orders = Number(process.env.CRASH_ORDERS ?? 200);
const buyers = Array.from({ length: orders }, (_, index) => ({
  email: `buyer-${index}@example.com`,
  product: index % 2 ? 'aerodeck-suite-b737-annual' : 'win-fms-trainer-b738-personal-monthly',
  quantity: 1 + (index % 3),
}));
const ordersBetweenKills = 40;
const timeout = Math.max(90_000, orders * 450);

test.skip(!postgresUrl, 'needs PostgreSQL');

let shop: Production;
let database: Awaited<ReturnType<typeof createDatabase>>;
test.beforeAll(async () => {
  database = await createDatabase(poolerUrl);
  shop = await prepareProduction({ DATABASE_URL: database.url });
});
test.afterAll(async () => {
  await shop?.close();
  await database?.drop();
});

/** As a browser would: the same key again, to either replica, until one answers. */
async function place(urls: string[], index: number): Promise<PlacedOrder> {
  const { email, ...line } = buyers[index];
  for (let attempt = index; ; attempt++) {
    const answer = await send(`${urls[attempt % urls.length]}/api/orders`, {
      body: { email, lines: [line] },
      headers: { 'idempotency-key': `order-${index}` },
    })
      .then(async (response) => ({ status: response.status, body: await response.json() }))
      .catch(() => undefined);
    if (answer) {
      expect(answer).toMatchObject({ status: 201 });
      return answer.body;
    }
    await sleep(50);
  }
}

test(`${orders} orders on two servers that are killed again and again give exactly the keys paid for`, async () => {
  test.setTimeout(240_000 + 2 * timeout);
  const sql = (text: string) => query(shop.env.DATABASE_URL, text);
  const settings = [{}, { PORT: `${await freePort()}` }];
  const replicas = await Promise.all(settings.map((changes) => shop.serve(changes)));
  const urls = replicas.map(({ url }) => url);
  await shop.control('webhooks', { mode: 'shuffle' });

  const placed: PlacedOrder[] = [];
  let next = 0;
  let kills = 0;
  let restarted = Promise.resolve();
  let bothUp = restarted;
  async function killOne() {
    const victim = kills++ % replicas.length;
    await replicas[victim].stop('SIGKILL');
    replicas[victim] = await shop.serve(settings[victim]);
  }
  async function keepBuying() {
    for (let index = next++; index < buyers.length; index = next++) {
      // Each batch of buyers starts on two servers, one of which dies while they are buying.
      if (index % ordersBetweenKills === 0) bothUp = restarted;
      await bothUp;
      if (index % ordersBetweenKills === 12) restarted = killOne();
      placed[index] = await place(urls, index);
      await shop.pay(placed[index].transactionId);
    }
  }
  await Promise.all(Array.from({ length: 8 }, keepBuying));
  await restarted;

  // Nobody opens a confirmation page: webhooks and the events list must do it all.
  await expect
    .poll(() => sql('select status, count(*)::int from orders group by status'), { timeout })
    .toEqual([{ status: 'fulfilled', count: buyers.length }]);
  await expect
    .poll(() => sql('select status, count(*)::int from outbox group by status'), { timeout })
    .toEqual([{ status: 'sent', count: buyers.length }]);

  let mails = 0;
  for (const [index, { email, quantity }] of buyers.entries()) {
    const { keys } = await shop.fulfilled(placed[index]);
    expect(keys).toHaveLength(quantity);
    const received = (await shop.mail(email)).filter(({ subject }) => /licence key/.test(subject));
    expect(received.length).toBeGreaterThan(0);
    for (const { text } of received) expect(text.match(/\b(\w{5}-){4}\w{5}\b/g)).toEqual(keys);
    mails += received.length;
  }
  const paidFor = buyers.reduce((sum, { quantity }) => sum + quantity, 0);
  expect(await sql('select count(*)::int from licences')).toEqual([{ count: paidFor }]);
  // A kill between sending a mail and noting it repeats that one mail.
  expect(mails - buyers.length).toBeLessThanOrEqual(kills);
});

test('the commands that open the database work through PgBouncer', async () => {
  test.skip(!poolerUrl, 'needs PgBouncer');
  for (const command of ['catalogue sync --dry-run', 'catalogue sync']) {
    expect(await shop.cli(...command.split(' '))).toMatchObject({ status: 0 });
  }
  const { stdout } = await shop.cli('doctor', '--json');
  expect(JSON.parse(stdout).findings).toContainEqual(
    expect.objectContaining({ check: 'database', status: 'ok' }),
  );
});
