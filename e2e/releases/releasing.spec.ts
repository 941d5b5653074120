import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { openReleaseStore, promote, rollback } from '@aerodeck/federation/release';
import { button, expectThanks, giveAddress, keys } from '../catalogue/steps';
import { root } from '../support/command';
import { interactive, payByCard } from '../support/pages';
import { newEmail } from '../support/test';
import {
  buildChanged,
  buildIn,
  copyModule,
  copyPackage,
  editFile,
  goLive,
  readManifest,
  relabel,
  release,
  servedVersion,
  untilServed,
} from './builds';
import { expect, shownVersion, test } from './test';

const heading = (page) => page.getByRole('heading', { level: 1 });

async function servedFiles(shop, modules) {
  const description = await shop.api('/release.json');
  const urls = modules.flatMap((name) =>
    Object.keys(description.modules[name].integrity).map(
      (file) => description.modules[name].url + file,
    ),
  );
  return Promise.all(urls.map(async (url) => [url, await (await fetch(shop.url + url)).text()]));
}

test('a changed account module is previewed, goes live and is rolled back, alone', async ({
  page,
  browser,
  startShop,
}) => {
  test.slow();
  const [shop, dist] = await Promise.all([
    startShop(),
    buildChanged('mfe-account', {
      'src/pages/licences.tsx': (text) => text.replace('title="My licences"', 'title="Keys"'),
    }),
  ]);
  const others = await servedFiles(shop, ['shell', 'catalogue', 'auth']);
  const first = await servedVersion(shop, 'account');
  expect(await release(shop, 'check', dist)).toMatchObject({ compatible: true, warnings: [] });
  const { version } = await release(shop, 'publish', dist);

  await page.goto((await release(shop, 'preview', 'account', version, '--path', '/licenses')).url);
  await interactive(page);
  await expect(heading(page)).toHaveText('Keys');
  const stranger = await browser.newPage();
  await stranger.goto(`${shop.url}/licenses`);
  await expect(heading(stranger)).toHaveText('My licences');
  await stranger.close();
  await page.getByRole('link', { name: 'Leave preview' }).click();
  await page.goto(`${shop.url}/licenses`);
  await expect(heading(page)).toHaveText('My licences');

  await release(shop, 'promote', 'account', version, '--why', 'shorter title');
  await untilServed(shop, 'account', version);
  await page.reload();
  await interactive(page);
  await expect(heading(page)).toHaveText('Keys');
  expect(await servedFiles(shop, ['shell', 'catalogue', 'auth'])).toEqual(others);

  await release(shop, 'rollback', 'account', '--who', 'night shift');
  await shop.restart();
  await page.reload();
  expect(await shownVersion(page, 'account')).toBe(first);
  expect(await servedFiles(shop, ['shell', 'catalogue', 'auth'])).toEqual(others);
  expect(await release(shop, 'history')).toMatchObject([
    { who: 'night shift' },
    { why: 'shorter title' },
    { who: 'aerodeck start' },
  ]);
});

test('a build that needs what is not live is refused by name', async ({ startShop }) => {
  test.slow();
  const dir = copyModule('mfe-catalogue');
  for (const name of ['module-kit', 'shared-ui']) copyPackage(dir, name);
  editFile(
    path.join(copyPackage(dir, 'shared-domain'), 'src/core/money.ts'),
    (text) => `${text}\nexport const seatPrice = (of: string) => of.length;`,
  );
  editFile(
    path.join(dir, 'src/pages/pay.tsx'),
    (text) =>
      `import { seatPrice } from '@aerodeck/module-kit/domain';\nonblur = () => seatPrice('POST /api/gifts');\n${text}`,
  );
  const [shop, dist] = await Promise.all([startShop(), buildIn(dir)]);
  const { version } = await release(shop, 'publish', dist);
  const missing = [
    `catalogue ${version} imports seatPrice from @aerodeck/shared-domain, which shell ${await servedVersion(shop, 'shell')} does not provide`,
    `catalogue ${version} calls POST /api/gifts, which the API does not provide`,
  ];
  for (const command of [
    ['check', dist],
    ['promote', 'catalogue', version],
  ]) {
    const { status, stdout, stderr } = await shop.cli('release', ...command);
    expect(status).toBe(1);
    for (const problem of missing) expect(stdout + stderr).toContain(problem);
  }
  expect((await release(shop, 'status')).sequence).toBe(1);
});

test('a tab opened before three further releases still navigates and pays', async ({
  page,
  startShop,
  nextCatalogue,
}) => {
  const shop = await startShop();
  const first = await servedVersion(shop, 'catalogue');
  await page.goto(`${shop.url}/about`);
  await interactive(page);
  await goLive(shop, nextCatalogue);
  await goLive(shop, relabel(path.join(root, 'shell/dist'), '2.0.0-shell'));
  await goLive(shop, relabel(nextCatalogue, '3.0.0-catalogue'));
  expect((await release(shop, 'prune')).versions).toEqual([]);

  await page.getByRole('link', { name: 'Suite', exact: true }).click();
  await button(page, 'Continue').click();
  await button(page, 'Checkout').click();
  await giveAddress(page, newEmail());
  await payByCard(page);
  await expectThanks(page);
  await expect(keys(page)).toHaveCount(1);
  expect(await shownVersion(page)).toBe(first);
});

test('shoppers see no failed request and no error page during 20 promotions and rollbacks', async ({
  context,
  startShop,
  nextCatalogue,
}) => {
  test.slow();
  const shop = await startShop();
  const first = await servedVersion(shop, 'catalogue');
  const name = await release(shop, 'publish', nextCatalogue);
  const store = await openReleaseStore({
    location: path.join(shop.dataDir, 'releases'),
    stamp: 'sandbox',
  });
  const failures = [];
  context.on('response', (response) => response.status() >= 400 && failures.push(response.url()));
  // A request that the shopper's own next step cancels has not failed.
  context.on(
    'requestfailed',
    (request) => !/ERR_ABORTED/.test(request.failure().errorText) && failures.push(request.url()),
  );
  context.on(
    'console',
    (message) => / failed\./.test(message.text()) && failures.push(message.text()),
  );

  let releasing = true;
  const seen = new Set();
  async function browse() {
    const page = await context.newPage();
    while (releasing) {
      await page.goto(`${shop.url}/buy-aerodeck-suite`);
      await interactive(page);
      await button(page, 'Continue').click();
      await expect(button(page, 'Add to cart')).toBeVisible();
      seen.add(await shownVersion(page));
    }
  }
  async function releaseOften() {
    for (let round = 0; round < 10; round++) {
      await promote(store, [name], { who: 'test' });
      await untilServed(shop, 'catalogue', name.version);
      await expect.poll(() => seen.has(name.version)).toBe(true);
      await rollback(store, ['catalogue'], { who: 'test' });
      await untilServed(shop, 'catalogue', first);
      await expect.poll(() => seen.has(first)).toBe(true);
    }
  }
  await Promise.all([browse(), browse(), releaseOften().finally(() => (releasing = false))]);
  expect(failures).toEqual([]);
  expect((await store.latest()).sequence).toBe(21);
});

test('no remote carries React, the router or a cart of its own', () => {
  const signatures = {
    react: 'react.transitional.element',
    router: 'useRoutes() may be used|hasErrorBoundary|caseSensitive',
    cart: '"aerodeck.cart"',
  };
  const carried = (folder) => {
    const dist = path.join(root, folder, 'dist');
    const code = readdirSync(dist)
      .filter((file) => file.endsWith('.js'))
      .map((file) => readFileSync(path.join(dist, file), 'utf8'))
      .join();
    return Object.keys(signatures).filter((name) => new RegExp(signatures[name]).test(code));
  };
  expect(carried('shell')).toEqual(['react', 'router', 'cart']);
  for (const folder of ['mfe-catalogue', 'mfe-account', 'mfe-auth', 'mfe-console']) {
    expect(carried(folder), folder).toEqual([]);
    expect(Object.keys(readManifest(path.join(root, folder, 'dist')).needs.shared)).toContain(
      'react',
    );
  }
});
