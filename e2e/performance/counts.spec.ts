import { layoutShift, requestsOnContinue, timeOf, trafficBefore } from '../../bench/cold-load';
import { interactive, signIn } from '../support/pages';
import { expect, test } from '../support/test';

// Only counts are checked here. Times are the benchmark's.

function filesRequested(page) {
  const files: string[] = [];
  page.on('request', (request) => {
    const { pathname } = new URL(request.url());
    if (pathname.startsWith('/modules/')) files.push(pathname);
  });
  return files;
}

for (const path of [
  '/',
  '/buy-fms-trainer/B738',
  '/buy-aerodeck-suite',
  '/buy/b737-nc-suite/1',
  '/about',
]) {
  test(`${path} is interactive after two round trips and at most 100 kB of JavaScript`, async ({
    page,
  }) => {
    const requested = filesRequested(page);
    const html = await (await page.goto(path)).text();
    const moment = await timeOf(page, 'aerodeck:interactive');
    const early = await page.evaluate(
      (before) =>
        performance
          .getEntriesByType('resource')
          .filter(({ startTime }) => startTime < before)
          .map(({ name }) => new URL(name).pathname),
      moment,
    );
    const files = early.filter((file) => file.startsWith('/modules/'));
    expect(files.length).toBeGreaterThan(1);
    // What the HTML names is the second round trip. Anything else would be a third.
    expect(files.filter((file) => !html.includes(`="${file}" integrity=`))).toEqual([]);
    expect(requested).toEqual([...new Set(requested)]);
    const { scriptBytes } = await trafficBefore(page, moment);
    expect(scriptBytes).toBeGreaterThan(50_000);
    expect(scriptBytes).toBeLessThanOrEqual(100_000);
  });
}

test('the sign-in form shows after two round trips and at most 210 kB of JavaScript', async ({
  page,
}) => {
  const requested = filesRequested(page);
  const html = await (await page.goto('/sign-in')).text();
  await expect(page.getByRole('tab', { name: 'Create Account' })).toBeVisible();
  expect(requested.filter((file) => !html.includes(`="${file}" integrity=`))).toEqual([]);
  expect(requested).toEqual([...new Set(requested)]);
  const { scriptBytes } = await trafficBefore(page, Infinity);
  expect(scriptBytes).toBeGreaterThan(150_000);
  expect(scriptBytes).toBeLessThanOrEqual(210_000);
});

test('the shell is at most 82 kB, without the library code that it never calls', async ({
  request,
  shop,
}) => {
  const script = await request.get(
    `${(await shop.api('/release.json')).modules.shell.url}site.js`,
    { headers: { 'accept-encoding': 'br' } },
  );
  expect(Number(script.headers()['content-length'])).toBeLessThanOrEqual(82_000);
  // A word of the router's `Link`.
  expect((await script.text()).match(/data-discover/g)).toBeNull();
});

test('after idle, Continue shows the summary without a request', async ({ page }) => {
  const prefetched = page.waitForResponse('**/buy.js');
  await page.goto('/buy-fms-trainer/B738?platform=ios&licence=personal&subscription=annual');
  await prefetched;
  await page.waitForLoadState('networkidle');
  expect(await requestsOnContinue(page)).toEqual([]);
});

test("a signed-in customer's account page loads the session, and not the widget", async ({
  page,
  shop,
}) => {
  await page.goto('/sign-in');
  await signIn(page, await shop.createUser());
  await expect(page).toHaveURL('/my');
  const requested = filesRequested(page);
  await page.goto('/licenses');
  await expect(page.getByRole('button', { name: 'Sign out' }).first()).toBeVisible();
  await page.waitForLoadState('networkidle');
  const { url, container, exposes } = (await shop.api('/release.json')).modules.auth;
  const session = [container.entry, ...exposes.session.scripts].map((file) => url + file);
  expect(requested.filter((file) => file.startsWith(url)).sort()).toEqual(session.sort());
});

for (const width of [360, 1280]) {
  test(`pages with the sign-in form hold still while it loads, at ${width} px`, async ({
    page,
  }) => {
    await page.setViewportSize({ width, height: 900 });
    for (const path of ['/sign-in', '/my', '/extend-support-subscription']) {
      await page.goto(path);
      await interactive(page);
      await expect(page.getByRole('tab', { name: 'Create Account' })).toBeVisible();
      expect.soft(await layoutShift(page), path).toBeLessThanOrEqual(0.01);
    }
  });
}

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false });

  for (const [path, text] of [
    ['/', 'Simulator Suites'],
    ['/buy-fms-trainer/B738', 'Licence type'],
    ['/buy-aerodeck-suite', 'Bronze support'],
    ['/ios-fms-trainer-system-requirements', 'iOS 17.2'],
    ['/extend-support-subscription', 'Please login with the email address'],
    ['/extending-support-subscriptions', 'tied to your licence keys'],
    ['/about', 'For home cockpits'],
  ]) {
    test(`${path} can be read`, async ({ page }) => {
      await page.goto(path);
      await expect(page.getByRole('main').getByText(text).first()).toBeVisible();
    });
  }
});
