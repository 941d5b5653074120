import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { openReleaseStore, promote, publish, readBuild } from '@aerodeck/federation/release';
import { admin, openConsole } from '../console/steps';
import { expectAccessible, interactive, signIn } from '../support/pages';
import { expect, startShop, test } from '../support/test';
import { buildIn, goLive, readManifest, relabel, release, untilServed } from './builds';
import { writeCoursesModule } from './courses-module';

// One build and one shop serve them all.
test.describe.configure({ mode: 'serial' });
test.use({ baseURL: undefined });

let shop, dist, version, user, order, others;
const trainer = { product: 'win-fms-trainer-a322-personal-monthly', quantity: 2 };

const versions = async () =>
  Object.entries((await shop.api('/release.json')).modules)
    .filter(([name]) => name !== 'courses')
    .map(([name, module]) => `${name} ${module.version}`);

test.beforeAll(async () => {
  test.setTimeout(180_000);
  [shop, dist] = await Promise.all([startShop(), buildIn(writeCoursesModule())]);
  others = await versions();
  version = await goLive(shop, dist);
  user = await shop.createUser();
  order = await shop.buy(user.email, [trainer]);
});
test.afterAll(() => shop.close());

async function openAccount(page) {
  await page.goto(`${shop.url}/my`);
  await signIn(page, user);
  await expect(page.getByText(order.keys[0])).toBeVisible();
}

test('a module’s pages and links appear with no release of another', async ({ page }) => {
  expect(await versions()).toEqual(others);
  const requested = [];
  page.on('request', (request) => requested.push(request.url()));
  await page.goto(`${shop.url}/about`);
  await interactive(page);
  expect(requested.filter((url) => url.includes('courses'))).toEqual([]);
  const opened = await page.evaluate(() => performance.timeOrigin);

  const link = page.getByRole('banner').getByRole('link', { name: 'Courses & <more>' });
  await link.click();
  await expect(page).toHaveTitle('Courses | Aerodeck');
  await expect(link).toHaveAttribute('aria-current', 'page');
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Holding patterns' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Course 7');
  await page.getByRole('contentinfo').getByRole('link', { name: 'First course' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Course 1');
  await page.goBack();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Course 7');
  expect(await page.evaluate(() => performance.timeOrigin)).toBe(opened);

  await page.reload();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Course 7');
});

test('the server’s HTML has the links and the titles, and no page beyond those declared', async () => {
  const html = await (await fetch(`${shop.url}/courses`)).text();
  expect(html).toContain('<title>Courses | Aerodeck</title>');
  expect(html).toContain('content="Learn to fly."');
  expect(html).toMatch(/<header.*href="\/courses"[^>]*>Courses &#38; &#60;more&#62;<.*<\/header>/);
  expect(html).toMatch(/<footer.*href="\/courses\/1"[^>]*>First course<.*<\/footer>/);
  expect((await fetch(`${shop.url}/courses/1/more`)).status).toBe(404);
});

test('extensions get their props on the account and on a paid order', async ({ page }) => {
  await openAccount(page);
  await expect(page.getByText(`Courses of ${user.email}`)).toBeVisible();
  await page.getByLabel('Account sections').getByRole('link', { name: 'My courses' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('All courses');

  await page.goto(`${shop.url}/order/${order.id}#token=${order.token}`);
  await expect(page.getByText(`A course for 2 × ${trainer.product}`)).toBeVisible();
});

test('the console runs nothing of another module', async ({ page }) => {
  const loaded = new Set();
  page.on('request', (request) => loaded.add(/\/modules\/(\w+)\//.exec(request.url())?.[1]));
  const [{ customerId }] = (await admin(shop, 'matches', { text: user.email })).matches;
  await openConsole(page, shop, 'owner', `/customers/${customerId}`);
  await expect(page.getByText(order.keys[0]).first()).toBeVisible();
  await page.waitForLoadState('networkidle');
  await expect(page.getByRole('main')).not.toContainText(/course/i);
  expect(loaded).toContain('console');
  expect(loaded).not.toContain('courses');
});

for (const fault of ['render', 'page error', 'waiting']) {
  test(`an extension that fails by ${fault} costs only its own box`, async ({
    page,
    allowErrors,
  }) => {
    allowErrors(/Broken on purpose/);
    await page.addInitScript((fault) => (globalThis.breakOn = fault), fault);
    const broke = page.waitForEvent('console', (message) => message.text() === 'Breaking');
    await openAccount(page);
    await broke;
    await expect(page.getByText(order.keys[0])).toBeVisible();
    await expect(page.getByRole('heading', { level: 1 })).toHaveCount(1);
    await expect(page.getByText(/Courses of|No such course|could not be loaded/)).toHaveCount(0);
    await page.getByRole('link', { name: 'My courses' }).click();
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('All courses');
  });
}

test('a page that could not be described comes with Retry', async ({ page, allowErrors }) => {
  allowErrors(/ERR_FAILED|_release\/versions/);
  await page.route('**/_release/versions/**', (route) => route.abort());
  await page.goto(`${shop.url}/about`);
  await interactive(page);
  await page.getByRole('link', { name: 'First course' }).click();
  await expect(page.getByText('This page could not be loaded')).toBeVisible();
  await page.unroute('**/_release/versions/**');
  await page.getByRole('button', { name: 'Retry' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Course 1');
});

test('a retired module is gone, and promoting it brings it back', async () => {
  await release(shop, 'retire', 'courses');
  await expect.poll(async () => (await fetch(`${shop.url}/courses`)).status).toBe(404);
  expect(await (await fetch(shop.url)).text()).not.toContain('courses');
  await release(shop, 'promote', 'courses', version);
  await untilServed(shop, 'courses', version);
  expect((await fetch(`${shop.url}/courses`)).status).toBe(200);
});

test('ten added modules cost the configurator no script, and at most 1 kB of HTML each', async ({
  page,
}) => {
  test.slow();
  async function measure() {
    const prefetched = page.waitForResponse('**/buy.js');
    const answer = await page.goto(`${shop.url}/buy-fms-trainer/a322`);
    await (await prefetched).finished();
    await page.waitForLoadState('networkidle');
    const scripts = await page.evaluate(() =>
      performance
        .getEntriesByType('resource')
        .map(({ name }) => name)
        .filter((name) => name.includes('/modules/') || name.includes('/_release/versions/')),
    );
    return { html: (await answer.body()).length, scripts: scripts.sort() };
  }
  const before = await measure();

  const store = await openReleaseStore({
    location: path.join(shop.dataDir, 'releases'),
    stamp: 'sandbox',
  });
  // Two versions of each, since a page describes the fallback too.
  for (const label of ['1.0.0-0123abcd', '1.1.0-4567cdef']) {
    const names = Array.from({ length: 10 }, (_, n) => ({ module: `course${n}`, version: label }));
    for (const { module } of names) {
      const copy = relabel(dist, label);
      const manifest = readManifest(copy);
      const adds = JSON.parse(JSON.stringify(manifest.adds).replaceAll('/courses', `/${module}`));
      const container = { ...manifest.container, name: `${module}_${label}` };
      const renamed = JSON.stringify({ ...manifest, module, adds, container });
      writeFileSync(path.join(copy, 'manifest.json'), renamed);
      await publish(store, await readBuild(copy));
    }
    await promote(store, names, { who: 'test' });
    await untilServed(shop, 'course9', label);
  }

  const after = await measure();
  await expect(page.getByRole('link', { name: 'Courses & <more>' })).toHaveCount(11);
  expect(after.scripts).toEqual(before.scripts);
  expect((after.html - before.html) / 10).toBeLessThanOrEqual(1000);
});

test('with eleven added links the cart stays beside the brand, and nothing overflows', async ({
  page,
}) => {
  await page.goto(`${shop.url}/about`);
  const link = (name) => page.getByRole('banner').getByRole('link', { name });
  await expect(link('Courses & <more>')).toHaveCount(11);
  for (const width of [360, 800, 1280]) {
    await page.setViewportSize({ width, height: 800 });
    const [brand, cart] = [await link('Aerodeck').boundingBox(), await link('Cart').boundingBox()];
    expect(cart.y + cart.height).toBeLessThanOrEqual(brand.y + brand.height);
    expect(await page.locator('html').evaluate((it) => it.scrollWidth)).toBeLessThanOrEqual(width);
  }
});
