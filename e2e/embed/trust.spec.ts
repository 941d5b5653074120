import { signIn } from '../support/pages';
import { freePort } from '../support/ports';
import { newEmail } from '../support/test';
import { button, expect, setAttribute, test } from './hosts';

const both =
  '<aerodeck-sign-in></aerodeck-sign-in><aerodeck-account loading="eager" page="licences"></aerodeck-account>';

test('on any other site, the account elements only link to the shop', async ({
  page,
  shop,
  openHost,
  events,
  allowErrors,
}) => {
  const requests: string[] = [];
  page.on('request', (request) => requests.push(request.url()));
  await openHost(both);
  await expect(page.getByRole('link', { name: 'Sign in at Aerodeck' })).toHaveAttribute(
    'href',
    `${shop.url}/sign-in`,
  );
  await expect(page.getByRole('link', { name: 'Open your Aerodeck account' })).toHaveAttribute(
    'href',
    `${shop.url}/licenses`,
  );
  await expect
    .poll(() => events('error'))
    .toMatchObject([{ code: 'untrusted-origin' }, { code: 'untrusted-origin' }]);
  expect(requests.filter((url) => /modules\/(auth|account)\//.test(url))).toEqual([]);

  allowErrors(/api\/licences/);
  const { idToken } = await shop.createUser();
  const read = page.evaluate(
    ([url, token]) =>
      fetch(`${url}/api/licences`, { headers: { authorization: `Bearer ${token}` } }),
    [shop.url, idToken],
  );
  await expect(read).rejects.toThrow('Failed to fetch');
});

test('on a trusted site, a customer signs in, sees their keys and uses a dialog', async ({
  page,
  startShop,
  openHost,
  events,
}) => {
  const port = await freePort();
  const shop = await startShop({ TRUSTED_ORIGINS: `http://127.0.0.1:${port}` });
  const email = newEmail();
  await shop.createUser(email);
  const { keys } = await shop.buy(email, [
    { product: 'win-fms-trainer-b738-personal-monthly', quantity: 1 },
  ]);

  const policy = `default-src 'none'; script-src ${shop.url}; connect-src ${shop.url} ${shop.sandboxUrl}; img-src 'self' data:`;
  const url = await openHost('<aerodeck-sign-in></aerodeck-sign-in>', {
    port,
    shopUrl: shop.url,
    headers: { 'content-security-policy': policy },
  });
  await page.getByRole('tab', { name: 'Sign In' }).waitFor();
  const widthNeeded = await page.locator('aerodeck-sign-in').evaluate((element) => {
    element.style.width = '320px';
    return element.scrollWidth;
  });
  expect(widthNeeded).toBe(320);
  await signIn(page, { email });
  await expect(page.getByText(`Signed in as ${email}.`)).toBeVisible();
  await page.evaluate((html) => (document.body.innerHTML = html), both);
  await expect(page.getByText(keys[0])).toBeVisible();

  // A framework's binding writes each page back, a moment later.
  const account = page.locator('aerodeck-account');
  await account.evaluate((element) =>
    element.addEventListener('aerodeck-navigate', ({ detail }) =>
      setTimeout(() => element.setAttribute('page', detail.page)),
    ),
  );
  await account.getByRole('navigation').getByRole('link', { name: 'Orders' }).click();
  await expect(account).toHaveAttribute('page', 'orders');
  await setAttribute(page, 'aerodeck-account', 'page', 'licences');
  await expect(page.getByText(keys[0])).toBeVisible();

  await setAttribute(page, 'aerodeck-account', 'page', 'subscriptions');
  const opener = page.getByRole('button', { name: /^(Stop|Cancel)/ }).first();
  await opener.press('Enter');
  await expect(page.getByRole('dialog').locator(':focus')).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(opener).toBeFocused();

  await button(page.locator('aerodeck-sign-in'), 'Sign out').click();
  await expect(page.getByRole('tab', { name: 'Sign In' })).toHaveCount(2);
  await expect(page).toHaveURL(`${url}/`);
  await expect(page).toHaveTitle('Host');
  expect(await events('navigate')).toEqual([{ from: 'aerodeck-account', page: 'orders' }]);
  const from = 'aerodeck-sign-in';
  expect(await events('session')).toEqual([
    { from, signedIn: false, email: null },
    { from, signedIn: true, email },
    { from, signedIn: false, email: null },
  ]);
  expect(await events('error')).toEqual([]);
});
