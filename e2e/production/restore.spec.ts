import { execFileSync } from 'node:child_process';
import { cpSync } from 'node:fs';
import path from 'node:path';
import { runCommand, temporaryFolder } from '../support/command';
import { createDatabase, postgresUrl } from '../support/database';
import { prepareProduction } from '../support/production';
import { send } from '../support/shop-client';
import { expect, test } from '../support/test';

const suite = [{ product: 'aerodeck-suite-b737-annual', quantity: 1 }];

test.use({ baseURL: undefined });
test.skip(!postgresUrl, 'Needs TEST_DATABASE_URL');

test('a shop restored from its backup has its keys and releases, and catches up with Paddle', async () => {
  test.slow();
  const production = await prepareProduction();
  const lost = await production.serve();
  const { email, idToken } = await lost.createUser();
  const refunded = await lost.buy(email, suite);
  const kept = await lost.buy(email, suite);
  const unpaid = await lost.order(email, suite);
  const release = await lost.api('/release.json');

  const dump = path.join(temporaryFolder(), 'shop.dump');
  const RELEASE_STORE = temporaryFolder();
  execFileSync('pg_dump', ['--format=custom', '--file', dump, `${production.env.DATABASE_URL}`]);
  cpSync(`${production.env.RELEASE_STORE}`, RELEASE_STORE, { recursive: true });

  await lost.refund(refunded.transactionId);
  await lost.pay(unpaid.transactionId);
  await lost.fulfilled(unpaid);
  const later = await lost.createUser();
  const [lostKey] = (await lost.buy(later.email, suite)).keys;
  const licenceIds = (await lost.api('/api/licences', { token: idToken })).licences
    .filter(({ key }) => key === kept.keys[0])
    .map(({ id }) => id);
  const body = { email, lines: [{ product: 'hud', licenceIds }] };
  const addOn = await lost.api('/api/orders', { token: idToken, body });
  await lost.pay(addOn.transactionId);
  await lost.stop('SIGKILL');

  const database = await createDatabase();
  execFileSync('pg_restore', [
    '--no-owner',
    '--single-transaction',
    '--dbname',
    database.url,
    dump,
  ]);
  const restored = await production.serve({ DATABASE_URL: database.url, RELEASE_STORE });

  const licences = async () =>
    (await restored.api('/api/licences', { token: idToken })).licences.map(
      ({ key, status }) => `${status} ${key}`,
    );
  await expect
    .poll(async () => (await licences()).map((text) => text.split(' ')[0]).sort(), {
      timeout: 60_000,
    })
    .toEqual(['active', 'active', 'revoked']);
  expect(await licences()).toEqual(
    expect.arrayContaining([`active ${kept.keys[0]}`, `revoked ${refunded.keys[0]}`]),
  );
  await expect
    .poll(async () => (await restored.mail(later.email)).map(({ text }) => text), {
      timeout: 60_000,
    })
    .toContainEqual(expect.stringMatching(/replace\s+any\s+earlier\s+ones/));
  expect((await restored.api('/api/licences', { token: later.idToken })).licences).toMatchObject([
    { key: expect.not.stringContaining(lostKey), status: 'active', renews: true },
  ]);
  const env = { ...production.env, DATABASE_URL: database.url, RELEASE_STORE };
  await expect
    .poll(async () => (await runCommand(['doctor'], env)).stdout, { timeout: 60_000 })
    .toContain('1 in unclaimed-payments');
  expect(await restored.api('/release.json')).toEqual(release);
  expect((await send(restored.url)).status).toBe(200);
  expect((await restored.buy(email, suite)).keys).toHaveLength(1);

  await production.close();
  await database.drop();
});
