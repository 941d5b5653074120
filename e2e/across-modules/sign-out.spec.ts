import type { Page } from '@playwright/test';
import { button, continueWith, refusal, submitSignIn, widget } from '../auth/steps';
import { expect, test } from '../support/test';

test.beforeEach(({ allowErrors }) => allowErrors(refusal, /status of 401.*\/api\/sign-outs/));

test('signing out everywhere with a password ends a sign-in with Google', async ({
  page,
  browser,
  shop,
}) => {
  const { email } = await shop.createUser();
  const [key] = (await shop.buy(email, [{ product: 'aerodeck-suite-b737-annual', quantity: 1 }]))
    .keys;
  const signOutEverywhere = async (one: Page) => {
    await button(one, 'Sign out everywhere').click();
    await one.getByRole('dialog').getByRole('button', { name: 'Sign out everywhere' }).click();
  };
  const other = await browser.newPage({ baseURL: shop.url });
  await other.goto('/licenses');
  await continueWith(other, 'Google', email);
  await expect(other.getByText(key)).toBeVisible();

  await page.goto('/my/security');
  await submitSignIn(page, email);
  await signOutEverywhere(page);
  await expect(widget(page)).toContainText('You have been signed out everywhere.');

  await other.reload();
  await expect(other.getByText('This account was signed out everywhere.').first()).toBeVisible();
  await expect(other.getByText(key)).toBeHidden();
  await button(other, 'Sign in again').first().click();
  await expect(other).toHaveURL('/');
  await other.goto('/licenses');
  await continueWith(other, 'Google', email);
  await expect(other.getByText(key)).toBeVisible();

  // The other way round, and the ended sign-in does not claim to end the rest.
  await submitSignIn(page, email);
  await expect(button(page, 'Sign out everywhere')).toBeVisible();
  await other.goto('/my/security');
  await signOutEverywhere(other);
  await expect(other).toHaveURL('/');
  await signOutEverywhere(page);
  await expect(widget(page)).toContainText(
    'You have been signed out.Access Token has been revoked',
  );
  await other.close();
});
