import { expect, newEmail, test } from '../support/test';
import {
  button,
  continueWith,
  expectSignedIn,
  intercept,
  openSignIn,
  storedTokens,
  widget,
} from './steps';

for (const [provider, from, to] of [
  ['Amazon', '/licenses', '/licenses'],
  ['Apple', '/sign-in?next=/licenses', '/licenses'],
  ['Facebook', '/my/orders#latest', '/my/orders#latest'],
  ['Google', '/sign-in', '/my'],
] as const) {
  test(`${provider} signs in from ${from} and returns to ${to}`, async ({ page, shop }) => {
    const email = newEmail();
    const { keys } = await shop.buy(email, [
      { product: 'aerodeck-suite-b737-annual', quantity: 1 },
    ]);
    await page.goto(from);
    await continueWith(page, provider, email.toUpperCase());
    await expect(page).toHaveURL(to);
    await page.getByRole('main').getByRole('link', { name: 'Licences', exact: true }).click();
    await expect(page.getByText(keys[0])).toBeVisible();
  });
}

test('a federated customer has no password to change, and signs out at the hosted domain too', async ({
  page,
}) => {
  const email = newEmail();
  await openSignIn(page);
  await continueWith(page, 'Google', email);
  await expectSignedIn(page, email);

  await page.goto('/my/security');
  await expect(page.getByText('It comes from the provider')).toBeVisible();
  await expect(page.getByRole('region', { name: 'Password' })).toBeHidden();

  await page.goto('/extend-support-subscription');
  const hostedSignOut = page.waitForResponse(/\/logout\?/);
  await page.getByRole('main').getByText('Sign out.').click();
  expect((await hostedSignOut).status()).toBe(302);
  await expect(page).toHaveURL('/');
  expect(await storedTokens(page)).toEqual([]);
});

test('a pool that never answers does not keep the hosted domain signed in', async ({ page }) => {
  const email = newEmail();
  await openSignIn(page);
  await continueWith(page, 'Google', email);
  await expectSignedIn(page, email);

  await page.goto('/extend-support-subscription');
  await intercept(page, 'RevokeToken', () => {});
  const hostedSignOut = page.waitForResponse(/\/logout\?/);
  await page.getByRole('main').getByText('Sign out.').click();
  expect((await hostedSignOut).status()).toBe(302);
  await expect(page).toHaveURL('/');
  expect(await storedTokens(page)).toEqual([]);
});

test('cancelling at the provider returns to the form, which says so', async ({ page }) => {
  await page.goto('/licenses');
  await button(page, 'Sign In with Google').click();
  await page.getByRole('link', { name: 'Cancel' }).click();
  await expect(page).toHaveURL('/licenses');
  await expect(widget(page)).toContainText('Sign-in was cancelled.');
  await expect(button(page, 'Sign in')).toBeEnabled();
});

test('abandoning the provider’s page leaves the shop as it was', async ({ page }) => {
  await page.goto('/licenses');
  await button(page, 'Sign In with Google').click();
  await expect(page.getByLabel('E-mail address')).toBeVisible();
  await page.goto('/subscriptions');
  await expect(button(page, 'Sign in')).toBeEnabled();
  await expect(page).toHaveURL('/subscriptions');
});
