import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { mergeTests } from '@playwright/test';
import { test as embedTest, trainer } from '../embed/hosts';
import { root, runCommand } from '../support/command';
import { interactive } from '../support/pages';
import { startShop } from '../support/test';
import { goLive, release, servedVersion, untilServed } from './builds';
import { behindProxy, expect, shownVersion, test as releaseTest, visitorAt } from './test';

const test = mergeTests(embedTest, releaseTest);
let shop, stable, next;

test.describe.configure({ mode: 'serial' });
test.beforeAll(async ({ nextCatalogue }) => {
  shop = await startShop({ ...behindProxy, CONNECT_ORIGINS: 'https://errors.example' });
  stable = await servedVersion(shop, 'catalogue');
  next = (await release(shop, 'publish', nextCatalogue)).version;
});
test.afterAll(() => shop.close());
test.use({ baseURL: ({}, use) => use(shop?.url) });

const read = (route) => shop.api(`/api/admin/${route}`, { token: shop.adminToken });
const messagesOf = async (module) =>
  (await read(`module-errors?module=${module}`)).errors.map(({ message }) => message);

/** The page's button calls `onBreak` with a function of the module that throws. */
const armButton = (page, onBreak = '(fail) => fail("Broken button")') =>
  page.addInitScript(`globalThis.onBreak = ${onBreak}`);
const press = (page) => page.getByRole('button', { name: 'Break', exact: true }).click();

function reportsFrom(page) {
  const reports = [];
  page.on('request', (request) => {
    if (request.url().endsWith('/_release/reports')) reports.push(request.postDataJSON());
  });
  return reports;
}

test('a preview reports nothing', async ({ page, allowErrors }) => {
  allowErrors(/Broken button/);
  const reports = reportsFrom(page);
  await armButton(page);
  await page.goto(
    (await release(shop, 'preview', 'catalogue', next, '--path', '/buy-fms-trainer')).url,
  );
  await interactive(page);
  await Promise.all([page.waitForEvent('pageerror'), press(page)]);
  await page.waitForLoadState('networkidle');
  expect(reports).toEqual([]);
});

test('a version whose button throws is withdrawn by seven visitors, and not by one forger', async ({
  browser,
}) => {
  const rollout = shop.cli(
    'release',
    'rollout',
    'catalogue',
    next,
    '--steps',
    '99.999999',
    '--hold',
    '0',
    '--visitors',
    '10',
    '--json',
  );
  await untilServed(shop, 'catalogue', next);
  for (let count = 0; count < 50; count++) {
    await shop.api('/_release/reports', {
      body: { module: 'catalogue', version: next, failed: count % 2 === 0 },
      headers: { 'x-forwarded-for': '192.0.2.99', 'user-agent': `Forger ${count}` },
    });
  }
  const pages = [];
  for (let count = 1; count <= 7; count++) {
    const page = await visitorAt(browser, shop, `192.0.2.${count}`);
    await armButton(page);
    await page.goto('/buy-fms-trainer');
    await interactive(page);
    expect(await shownVersion(page)).toBe(next);
    pages.push(page);
  }
  for (const page of pages) await press(page);

  const { status, stdout } = await rollout;
  expect([status, JSON.parse(stdout).outcome]).toEqual([1, 'withdrawn']);
  expect((await release(shop, 'history'))[0].why).toContain(
    'most often with “Error: Broken button”',
  );
  await untilServed(shop, 'catalogue', stable);
  // The page that threw goes on as it was.
  expect(await shownVersion(pages[0])).toBe(next);
  await Promise.all(pages.map((page) => page.close()));
});

test('a render crash gives its team the message, and the source file and line', async ({
  page,
  allowErrors,
  nextCatalogue,
}) => {
  allowErrors(/Broken on purpose/);
  await goLive(shop, nextCatalogue);
  await page.addInitScript(() => (globalThis.breakOn = 'render'));
  await page.goto('/buy-fms-trainer');
  await expect.poll(() => messagesOf('catalogue')).toContain('Error: Broken on purpose');

  const created = await shop.cli('tokens', 'create', 'team', '--module', 'catalogue', '--json');
  const env = { SHOP_URL: shop.url, AERODECK_TOKEN: JSON.parse(created.stdout).token };
  const { stdout, stderr } = await runCommand(['release', 'errors', 'catalogue', '--json'], env);
  expect(stderr).toBe('');
  expect(JSON.parse(stdout)).toContainEqual({
    version: next,
    message: 'Error: Broken on purpose',
    visitors: 1,
    stack: expect.stringMatching(/^at src\/pages\/trainer\.tsx:6:\d+$/),
  });
});

test('a mistyped name does not pass for a module without errors', async () => {
  expect(await shop.cli('release', 'errors', 'acount')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('There is no live module acount'),
  });
  expect((await shop.cli('release', 'errors', 'auth')).stdout).toContain('No browser has reported');
});

test('errors in timers and promises are reported, and only so many from one page', async ({
  page,
  allowErrors,
}) => {
  allowErrors(/Broken in|Again/);
  const reports = reportsFrom(page);
  await armButton(
    page,
    `(fail) => {
      Promise.resolve('Broken in a promise for ann@example.com').then(fail);
      setTimeout(fail, 0, 'Broken in a timer');
      for (let count = 0; count < 30; count++) setTimeout(fail, 50, 'Again ' + count);
    }`,
  );
  await page.goto('/buy-fms-trainer?note=private');
  await interactive(page);
  await Promise.all([
    page.waitForEvent('pageerror', ({ message }) => message === 'Again 29'),
    press(page),
  ]);
  await expect
    .poll(() => messagesOf('catalogue'))
    .toEqual(
      expect.arrayContaining([
        'Error: Broken in a promise for [removed]',
        'Error: Broken in a timer',
      ]),
    );
  expect(reports.filter(({ frames }) => frames)).toHaveLength(10);
  expect(JSON.stringify(reports)).not.toMatch(/private|localhost/);
});

test("on another site an element's errors are reported, and the site's own are not", async ({
  page,
  openHost,
  allowErrors,
}) => {
  allowErrors(/Broken abroad|The site's own/);
  const reports = reportsFrom(page);
  // The module's handler is on the stack of both errors.
  await openHost(`${trainer}<script>
    let presses = 0;
    function onBreak(fail) {
      if (presses++ === 0) throw new Error("The site's own");
      fail('Broken abroad');
    }</script>`);
  await press(page);
  await press(page);
  await expect.poll(() => messagesOf('catalogue')).toContain('Error: Broken abroad');
  expect(reports.map(({ module, message }) => message ?? module)).toEqual([
    'shell',
    'catalogue',
    'Error: Broken abroad',
  ]);
});

test("an error with only the shell's frames is the shell's", async ({ page, allowErrors }) => {
  allowErrors(/TypeError/);
  await page.goto('/about');
  await interactive(page);
  await page.evaluate(() => {
    history.pushState = undefined;
  });
  await page
    .getByRole('navigation', { name: 'Shop' })
    .getByRole('link', { name: 'FMS Trainer' })
    .click();
  await expect
    .poll(() => release(shop, 'errors', 'shell'))
    .toMatchObject([
      {
        message: expect.stringContaining('not a function'),
        stack: expect.stringMatching(/^at src\/site\/navigation\.ts:\d+/),
      },
    ]);
});

test('a shell that does not start counts as failed', async ({ browser }) => {
  const version = await servedVersion(shop, 'shell');
  const since = new Date().toISOString();
  const page = await visitorAt(browser, shop, '192.0.2.50');
  await page.route('**/site.js', (route) => route.fulfill({ status: 404 }));
  await page.goto('/about');
  await expect
    .poll(() => read(`module-loads?module=shell&version=${version}&since=${since}`))
    .toEqual({ visitors: 1, failures: 1 });
  await page.close();
});

test("a page of the shell's own that does not load is logged and counted", async ({ browser }) => {
  const version = await servedVersion(shop, 'shell');
  const since = new Date().toISOString();
  const page = await visitorAt(browser, shop, '192.0.2.51');
  await page.route('**/demo.js', (route) => route.fulfill({ status: 404 }));
  const logged = page.waitForEvent('console', (line) =>
    line.text().startsWith(`shell ${version} failed.`),
  );
  await page.goto('/demo');
  await logged;
  await expect
    .poll(() => read(`module-loads?module=shell&version=${version}&since=${since}`))
    .toEqual({ visitors: 1, failures: 1 });
  await page.close();
});

test('source maps name no folder of the build machine, and are not served', async ({
  request,
  nextCatalogue,
}) => {
  const maps = readdirSync(nextCatalogue).filter((file) => file.endsWith('.map'));
  expect(maps).toContain('trainer.js.map');
  for (const file of maps) {
    const text = readFileSync(path.join(nextCatalogue, file), 'utf8');
    expect(text).not.toContain(path.join(root, 'shared-'));
    expect(JSON.parse(text).sources.filter((source) => /^[./]|node_modules/.test(source))).toEqual(
      [],
    );
  }
  const script = `/modules/catalogue/${next}/trainer.js`;
  expect(await (await request.get(script)).text()).not.toContain('sourceMappingURL');
  for (const address of [`${script}.map`, `/source-maps/catalogue/${next}/trainer.js.map`]) {
    expect((await request.get(address)).status()).toBe(404);
  }
});

test("a team's own service is admitted to connect-src alone", async ({ request }) => {
  const policy = (await request.get('/')).headers()['content-security-policy'];
  expect(policy.split('; ').filter((part) => part.includes('https://errors.example'))).toEqual([
    expect.stringMatching(/^connect-src /),
  ]);
});
