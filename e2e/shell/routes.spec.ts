import { expectAccessible, interactive } from '../support/pages';
import { expect, test } from '../support/test';

const paths = [
  '/',
  '/buy-fms-trainer/A320',
  '/buy-aerodeck-suite',
  '/win-fms-trainer-system-requirements',
  '/ios-fms-trainer-system-requirements',
  '/buy/a320-nc-suite/1',
  '/cart',
  '/pay',
  '/order/5f0c1a52-7d0e-4a39-9c58-0d6f1b2e3a44',
  '/my',
  '/licenses',
  '/subscriptions',
  '/buy-suite-nc-support-extension',
  '/extend-support-subscription',
  '/my-extend-support-subscription',
  '/extending-support-subscriptions',
  '/sign-in',
  '/about',
  '/demo',
];

for (const path of paths) {
  test(`${path} loads cold with a title, and passes axe at 360 and 1280 px`, async ({ page }) => {
    expect((await page.goto(path))?.status()).toBe(200);
    await interactive(page);
    await expect(page).toHaveTitle(/Aerodeck/);
    await expect(page.locator('meta[name=description]')).toHaveAttribute('content', /\w/);
    await expect(page.getByRole('heading', { level: 1 })).not.toHaveText('Oops!');
    if (path === '/sign-in' || (await page.locator('[data-module=account]').count()) > 0) {
      await expect(page.getByRole('tab', { name: 'Create Account' })).toBeVisible();
    }
    for (const width of [1280, 360]) {
      await page.setViewportSize({ width, height: 900 });
      await expectAccessible(page);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(
        width,
      );
    }
  });
}

test('an unknown path is a 404 with the error page', async ({ page, allowErrors }) => {
  allowErrors(/status of 404.*no-such-page/);
  expect((await page.goto('/no-such-page'))?.status()).toBe(404);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Oops!');
  await expect(page.getByText('Sorry, an unexpected error occurred.')).toBeVisible();
  await expect(page.getByRole('link', { name: 'Contact support' })).toHaveAttribute(
    'href',
    /^https:/,
  );
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Go back home' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Welcome to Aerodeck checkout.');
});

for (const [path, message] of [
  ['/buy/no-such-thing/1', 'product no-such-thing not found'],
  ['/buy/%3Cb%3Ebold/1', 'product <b>bold not found'],
  ['/buy-fms-trainer/C172', 'Unknown aircraft type: C172'],
  ['/buy-aerodeck-suite/C172', 'Unknown aircraft type: C172'],
]) {
  test(`${path} says: ${message}`, async ({ page }) => {
    await page.goto(path);
    await expect(page.getByRole('alert')).toHaveText(message);
    await page.getByRole('link', { name: 'FMS Trainer', exact: true }).click();
    await expect(page.getByRole('radio', { name: 'Windows' })).toBeVisible();
  });
}

test('the demo page has its six links, and they work without a page load', async ({ page }) => {
  await page.goto('/demo');
  await interactive(page);
  const links = page.getByRole('main').getByRole('listitem').getByRole('link');
  await expect(links).toHaveCount(6);
  const opened = await page.evaluate(() => performance.timeOrigin);
  for (const [index, shown] of [
    page.getByRole('radio', { name: 'A322', checked: true }),
    page.getByRole('radio', { name: 'B738', checked: true }),
    page.getByRole('radio', { name: 'B38M', checked: true }),
    page.getByRole('heading', { name: 'A320 Suite' }),
    page.getByRole('heading', { name: 'B737 Suite' }),
    page.getByRole('heading', { name: 'My subscriptions' }),
  ].entries()) {
    await links.nth(index).click();
    await expect(shown).toBeVisible();
    await expect(page.getByRole('heading', { level: 1 })).toBeFocused();
    await page.goBack();
    await expect(page).toHaveTitle('Aerodeck shop demo');
  }
  expect(await page.evaluate(() => performance.timeOrigin)).toBe(opened);
});

test('the demo form asks for a missing name in our own words', async ({ page }) => {
  await page.goto('/demo');
  await interactive(page);
  await page.getByRole('button', { name: 'Submit' }).click();
  await expect(page.getByLabel('Name')).toBeFocused();
  await expect(page.getByLabel('Name')).toHaveAccessibleDescription('Enter your name.');
});

test('an anonymous shopper downloads nothing of the account and auth modules', async ({ page }) => {
  const modules = new Set();
  page.on('request', (request) => modules.add(/\/modules\/(\w+)\//.exec(request.url())?.[1]));
  await page.goto('/buy-aerodeck-suite');
  await interactive(page);
  await page.getByRole('button', { name: 'Continue' }).click();
  await page.getByRole('button', { name: 'Checkout' }).click();
  await expect(page.getByLabel('E-mail address')).toBeVisible();
  expect([...modules].filter(Boolean).sort()).toEqual(['catalogue', 'shell']);
});
