import { signIn } from '../support/pages';
import { expect, test } from '../support/test';
import {
  button,
  expectUsable,
  licenceCard,
  licenceKeys,
  openAs,
  openSection,
  seats,
  suite,
  switchTo,
} from './steps';

test('each page arrives as HTML that asks for a sign-in', async ({ request }) => {
  const reasons = {
    '/my': 'see your licences, subscriptions and invoices',
    '/licenses': 'see your licence keys',
    '/subscriptions': 'change your seats',
    '/buy-suite-nc-support-extension': 'extend or catch up',
    '/extend-support-subscription': 'Please login with the email address',
    '/my-extend-support-subscription': 'Please login with the email address',
  };
  for (const [path, reason] of Object.entries(reasons)) {
    expect(await (await request.get(path)).text(), path).toContain(reason);
  }
});

test('a customer finds a key and an invoice, and the next customer finds neither @journey', async ({
  page,
  shop,
  context,
}) => {
  const [first, second] = [await shop.createUser(), await shop.createUser()];
  const { keys } = await shop.buy(first.email, [{ ...suite, addOns: ['hud'] }, seats(1, 'annual')]);
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);

  await openAs(page, '/my', first);
  await expect(licenceKeys(page)).toHaveCount(2);
  await expectUsable(page);

  await openSection(page, 'Licences');
  const card = licenceCard(page, 'Aerodeck B737 Suite');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('My licences');
  await expect(card).toContainText('perpetual and transferable');
  await expect(card).toContainText('Head-up Display');
  await expect(card.getByRole('link', { name: 'Download' })).toHaveAttribute('href', /b737/);
  await card.getByRole('button', { name: 'Copy key' }).click();
  await expect(card.getByText('Copied')).toBeVisible();
  expect(keys).toContain(await page.evaluate(() => navigator.clipboard.readText()));
  await expectUsable(page);

  await openSection(page, 'Orders');
  await expect(page.getByText('€3,568.81 with VAT')).toBeVisible();
  const opened = context.waitForEvent('page');
  await button(page, /^Invoice/).click();
  await expect((await opened).locator('body')).toContainText('3,568.81');
  await (await opened).close();
  await expectUsable(page);

  await switchTo(page, second);
  await expect(page.getByText('No orders yet')).toBeVisible();
  await openSection(page, 'Licences');
  await expect(page.getByText('No licences yet')).toBeVisible();
  await expectUsable(page);
});

test('the support page starts on sign-up, and asks for the products once logged in', async ({
  page,
  shop,
}) => {
  const user = await shop.createUser();
  await page.goto('/extend-support-subscription');
  await expect(page.getByRole('tab', { name: 'Create Account' })).toHaveAttribute(
    'aria-selected',
    'true',
  );
  await expectUsable(page);

  const products = page.waitForRequest('**/api/products');
  await signIn(page, user);
  const [scheme, token] = (await products).headers().authorization.split(' ');
  const claims = JSON.parse(Buffer.from(token.split('.')[1], 'base64url').toString());
  expect({ scheme, ...claims }).toMatchObject({
    scheme: 'Bearer',
    email: user.email,
    token_use: 'id',
  });
  await expect(page.getByText('logged in', { exact: true })).toBeVisible();
  await expect(page.getByText(`Logged in as ${user.email}. Not you?`)).toBeVisible();
  await expectUsable(page);

  await page.getByRole('link', { name: 'Sign out.' }).click();
  await expect(page.getByText('Please login with the email address')).toBeVisible();
});
