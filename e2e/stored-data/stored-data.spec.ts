import { cpSync, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { root, runCommand, temporaryFolder } from '../support/command';
import { createDatabase, postgresUrl, query } from '../support/database';
import { send } from '../support/shop-client';
import { expect, test } from '../support/test';
import { readAccount } from './read-account';

const fixtures = path.join(root, 'e2e/stored-data/fixtures');

for (const version of readdirSync(fixtures)) {
  const read = (name: string) => readFileSync(path.join(fixtures, version, name), 'utf8');

  test(`a database of ${version} opens whole`, async ({ startShop }) => {
    test.skip(!postgresUrl, 'Needs TEST_DATABASE_URL');
    const database = await createDatabase();
    await query(database.url, read('database.sql'));
    const shop = await startShop({ DATABASE_URL: database.url });

    const { email, ...account } = JSON.parse(read('account.json'));
    const { idToken } = await shop.createUser(email);
    expect(await readAccount(shop, idToken)).toMatchObject(account);

    const { key } = account.licences.at(-1);
    const body = { key, deviceId: 'new-computer', deviceName: 'New computer' };
    expect(await shop.api('/api/activations', { body })).toHaveProperty('token');
    await shop.stop();
    await database.drop();
  });

  test(`a release store of ${version} opens whole`, async ({ shop, startShop }) => {
    const RELEASE_STORE = temporaryFolder();
    cpSync(path.join(fixtures, version, 'releases'), RELEASE_STORE, { recursive: true });
    const release = async (...args: string[]) =>
      JSON.parse(
        (await runCommand(['release', ...args, '--json'], { ...shop.env, RELEASE_STORE })).stdout,
      );

    expect(await release('status')).toMatchObject({
      modules: { shell: { version: '1.0.0' }, catalogue: { version: '1.1.0', fallback: '1.0.0' } },
      canary: { module: 'catalogue', version: '1.2.0', percent: 10 },
    });
    expect(await release('history')).toMatchObject(Array(3).fill({ who: 'ci', why: 'A fixture' }));

    await release('rollback', 'catalogue');
    await release('rollback', 'catalogue');
    expect(await release('status')).toMatchObject({
      modules: { catalogue: { version: '1.0.0' } },
      canary: null,
    });

    const upgraded = await startShop({ RELEASE_STORE });
    const file = await send(`${upgraded.url}/modules/catalogue/1.1.0/main.js`);
    expect(await file.text()).toBe('// catalogue 1.1.0\n');
  });

  test(`a release store of ${version} gains the console by the printed command`, async ({
    shop,
  }) => {
    const RELEASE_STORE = temporaryFolder();
    cpSync(path.join(fixtures, version, 'releases'), RELEASE_STORE, { recursive: true });
    const cli = (...args: string[]) => runCommand(args, { ...shop.env, RELEASE_STORE });

    const { stdout, stderr } = await cli('release', 'publish', '--bundled');
    expect(stdout, stderr).toMatch(/aerodeck release promote .*console /);
    expect(await cli(...stdout.trim().split('aerodeck ')[1].split(' '))).toMatchObject({
      status: 0,
    });
    expect((await cli('release', 'status')).stdout).toMatch(/^console +\d/m);
  });

  test(`a cart of ${version} opens whole`, async ({ page }) => {
    await page.goto('/about');
    await page.evaluate((text) => localStorage.setItem('aerodeck.cart', text), read('cart.json'));
    await page.goto('/cart');
    await expect(
      page.getByRole('list', { name: 'Items in your cart' }).getByRole('listitem'),
    ).toContainText([/B737 Suite.*Head-up/i, /FMS Trainer.*5,400\.00/, /support.*170\.00/i]);
  });
}
