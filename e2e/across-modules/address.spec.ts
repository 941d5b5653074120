import type { Page } from '@playwright/test';
import { checkOut, expectThanks, openCardForm, suite } from '../catalogue/steps';
import { payByCard } from '../support/pages';
import { expect, newEmail, test } from '../support/test';
import {
  answerProvider,
  button,
  continueWith,
  enterCodeFor,
  field,
  intercept,
  loseReply,
  openProvider,
  otherThan,
  refusal,
  storedTokens,
  subjects,
  submitSignIn,
} from '../auth/steps';

const changedTo = (page: Page, email: string) =>
  page.getByText(`Your e-mail address is now ${email}.`);

test('the licences follow when the reply to Verify is lost, and Google signs in with the old address', async ({
  page,
  browser,
  shop,
  allowErrors,
}) => {
  allowErrors(/ERR_FAILED.*\/cognito/);
  allowErrors(refusal);
  const [{ email }, changed] = [await shop.createUser(), newEmail()];
  const { keys } = await shop.buy(email, [{ product: suite, quantity: 1 }]);
  await enterCodeFor(page, shop, email, changed);
  await loseReply(page, 'VerifyUserAttribute');
  await intercept(page, 'GetUser', (route) => route.abort());
  await button(page, 'Verify').click();
  await expect(page.getByText('Your security settings could not be loaded.')).toBeVisible();

  const other = await browser.newPage({ baseURL: shop.url });
  await other.goto('/licenses');
  await continueWith(other, 'Google', email);
  await expect(other.getByText(keys[0])).toBeVisible();
  await other.close();

  await page.unrouteAll();
  await page.reload();
  await expect(changedTo(page, changed)).toBeVisible();
  await expect.poll(() => subjects(shop, email)).toContain('Your e-mail address was changed');
  await page.goto('/licenses');
  await expect(page.getByText(keys[0])).toBeVisible();
});

test('another browser buys with the new address, and this one no longer opens a guest’s order', async ({
  page,
  browser,
  shop,
}) => {
  const [email, changed] = [newEmail(), newEmail()];
  await page.goto(`/buy/${suite}/1`);
  await checkOut(page);
  await openCardForm(page, email);
  await payByCard(page);
  await expectThanks(page);
  const confirmation = page.url();
  const tokens = () =>
    page.evaluate(() =>
      JSON.parse(localStorage['aerodeck.purchases']).purchases.map(({ order }) => order.token),
    );

  await shop.createUser(email);
  const other = await browser.newPage({ baseURL: shop.url });
  await other.goto('/my');
  await submitSignIn(other, email);
  await expect(other.getByRole('banner').getByRole('button', { name: 'Sign out' })).toBeVisible();
  await other.goto(`/buy/${suite}/1`);
  await expect(other.getByRole('banner').getByRole('button', { name: 'Sign out' })).toBeVisible();

  await enterCodeFor(page, shop, email, changed);
  expect(await tokens()).not.toEqual(['']);
  await button(page, 'Verify').click();
  await expect(changedTo(page, changed)).toBeVisible();
  await checkOut(other);
  await expect(other.getByLabel('E-mail address')).toHaveValue(changed);
  await other.close();

  await page.getByRole('banner').getByRole('button', { name: 'Sign out' }).click();
  await page.goto(confirmation);
  await expect(page.getByText('This order cannot be shown here')).toBeVisible();
  expect(await tokens()).toEqual(['']);
});

test('the shop’s own code proves an address that the provider does not vouch for', async ({
  page,
  shop,
  allowErrors,
}) => {
  allowErrors(
    /status of 400.*(address-proofs|\/cognito)/,
    /status of 401.*\/api\/(address|accounts)/,
  );
  const email = newEmail();
  const { keys } = await shop.buy(email, [{ product: suite, quantity: 1 }]);
  async function signInUnverified() {
    await openProvider(page, 'Facebook');
    await page.getByLabel('has verified it').uncheck();
    await answerProvider(page, email);
  }
  await page.goto('/licenses');
  await signInUnverified();
  await page.getByRole('link', { name: 'Open security settings' }).click();
  await button(page, 'Verify now').click();
  const code = await shop.mailedCode(email);
  await expect(field(page, 'Code')).toBeVisible();
  await page.reload();
  await field(page, 'Code').fill(otherThan(code));
  await button(page, 'Verify').click();
  await expect(page.getByText('That is not the code in our latest e-mail.')).toBeVisible();
  await field(page, 'Code').fill(code);
  await button(page, 'Verify').click();
  await expect(page.getByText(`Your e-mail address is now ${email}.`)).toBeVisible();
  await page.getByRole('main').getByRole('link', { name: 'Licences', exact: true }).click();
  await expect(page.getByText(keys[0])).toBeVisible();

  // The proof is the shop's, so a browser that knows nothing of it needs no code.
  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await signInUnverified();
  await expect(page.getByText(keys[0])).toBeVisible();

  // The settings of such a sign-in come from the shop too, which refuses one that was ended.
  const { idToken: token } = await shop.createUser(email);
  await shop.api('/api/sign-outs', { method: 'POST', token });
  await page.goto('/my/security');
  await button(page, 'Sign in again').first().click();
  await expect(page).toHaveURL('/');
  await page.goto('/my/security');
  await signInUnverified();
  await button(page, 'Delete account').click();
  await button(page, 'Delete my account').click();
  await expect(page.getByRole('dialog')).toContainText('Your account has been deleted.');
  await button(page, 'Done').click();
  await expect(page).toHaveURL('/');
  expect(await storedTokens(page)).toEqual([]);
});
