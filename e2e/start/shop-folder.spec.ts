import { copyFileSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { root, runCommand, temporaryFolder } from '../support/command';
import { freePort } from '../support/ports';
import { expect, newEmail, test } from '../support/test';

test.use({ baseURL: undefined });

async function init() {
  const dir = path.join(temporaryFolder(), 'my shop');
  const { stdout } = await runCommand(['init', dir, '--name', 'Nordlys Sim', '--json']);
  expect(JSON.parse(stdout)).toMatchObject({ dir, slug: 'nordlys-sim' });
  return dir;
}

test('the aircraft that docs/shop.md adds is on sale under the new brand', async ({
  startShop,
}) => {
  const SHOP_DIR = await init();
  const inFolder = (file: string) => path.join(SHOP_DIR, file);
  const manual = readFileSync(path.join(root, 'docs/shop.md'), 'utf8');
  const [aircraft, suite] = [...manual.matchAll(/```json\n(.*?)```/gs)].map(([, text]) =>
    JSON.parse(text),
  );
  const catalogue = JSON.parse(readFileSync(inFolder('catalogue.json'), 'utf8'));
  catalogue.aircraft.push(aircraft);
  catalogue.products.push(suite);
  writeFileSync(inFolder('catalogue.json'), JSON.stringify(catalogue));
  copyFileSync(inFolder('pictures/share.png'), inFolder('pictures/suite-a350.png'));

  const shop = await startShop({ SHOP_DIR });
  expect(shop.output()).toContain('Nordlys Sim is running');
  expect(shop.output()).toContain('A359 has no support extension');
  const order = await shop.buy(newEmail(), [{ product: suite.key, quantity: 1 }]);
  expect(await shop.api(`/api/orders/${order.id}`, { token: order.token })).toMatchObject({
    total: 170_000,
    licences: [{ title: 'Nordlys Sim A350 Suite' }],
  });
  expect((await shop.api('/api/pages/about')).title).toBe('About Nordlys Sim');
  expect((await shop.cli('catalogue', 'sync')).stdout).toContain('Paddle has all');
});

test('mistakes in the folder stop the start, and are all named', async () => {
  const SHOP_DIR = await init();
  rmSync(path.join(SHOP_DIR, 'pictures/logo.svg'));
  writeFileSync(path.join(SHOP_DIR, 'pages/pay.md'), '# Pay');
  const { status, stderr } = await runCommand(['start'], { SHOP_DIR, PORT: `${await freePort()}` });
  expect(status).toBe(1);
  expect(stderr).toMatch(/2 mistakes.*shop\.json: logo: .*pay\.md: /s);
});
