import type { Page } from '@playwright/test';
import { expect, newEmail, test } from '../support/test';
import {
  answerProvider,
  askForAddress,
  button,
  enterCodeFor,
  expectSignedIn,
  field,
  heading,
  openProvider,
  openSignIn,
  refusal,
  submitCode,
  submitSignIn,
  submitSignUp,
  widget,
} from './steps';

test.beforeEach(({ allowErrors }) => allowErrors(refusal));

async function openGoogle(page: Page) {
  await openSignIn(page);
  await openProvider(page);
  return page;
}

test('a password signs in after Google was begun in a tab that is closed', async ({
  page,
  context,
  shop,
}) => {
  const { email } = await shop.createUser();
  await openSignIn(page);
  await (await openGoogle(await context.newPage())).close();
  await submitSignIn(page, email);
  await expectSignedIn(page, email);
});

test('a tab that opens during a sign-in with Google is signed in with it', async ({
  page,
  context,
}) => {
  const email = newEmail();
  await openGoogle(page);
  const tab = await context.newPage();
  await tab.goto('/my');
  await expect(button(tab, 'Sign in')).toBeVisible();
  await answerProvider(page, email);
  await expectSignedIn(page, email);
  await expect(tab.getByRole('link', { name: 'Licences', exact: true }).first()).toBeVisible();
  await expect(widget(tab)).toBeHidden();
});

test('Google can be begun in two tabs, and finished in both', async ({ page, context }) => {
  const email = newEmail();
  for (const tab of [await openGoogle(page), await openGoogle(await context.newPage())]) {
    await answerProvider(tab, email);
    await expectSignedIn(tab, email);
  }
});

test('a provider may return in a new tab', async ({ page, context }) => {
  const tab = await context.newPage();
  await tab.goto((await openGoogle(page)).url());
  await answerProvider(tab, newEmail());
  await expect(tab).toHaveURL('/my');
  await expect(widget(tab)).toBeHidden();
});

test('a provider’s answer to a sign-in that has ended says to start again', async ({ page }) => {
  const email = newEmail();
  const provider = (await openGoogle(page)).url();
  await page.getByRole('link', { name: 'Cancel' }).click();
  await expect(widget(page)).toContainText('Sign-in was cancelled.');
  await page.goto(provider);
  await answerProvider(page, email);
  await expect(widget(page)).toContainText('Please start again.');
  await expect(page).toHaveURL('/extend-support-subscription');
});

test('tokens that never come from a provider leave a form that works', async ({ page, shop }) => {
  const { email } = await shop.createUser();
  await page.clock.install();
  await page.route('**/oauth2/token', () => {});
  await openGoogle(page);
  const asked = page.waitForRequest('**/oauth2/token');
  await answerProvider(page, email);
  await asked;
  // The jump would also run out the time of a script that is still on its way.
  await expect(page.locator('main [data-module=auth]')).toBeAttached();
  await page.clock.fastForward('00:30');
  await expect(widget(page)).toContainText('Network error');
  await expect(page).toHaveURL('/extend-support-subscription');
  await page.getByRole('tab', { name: 'Sign In' }).click();
  await submitSignIn(page, email);
  await expectSignedIn(page, email);
});

test('a tab that waits for a code follows the one that enters it', async ({
  page,
  context,
  shop,
}) => {
  const email = newEmail();
  const tab = await context.newPage();
  for (const one of [page, tab]) {
    await one.goto('/extend-support-subscription');
    await submitSignUp(one, email);
    await expect(heading(one, 'We Emailed You')).toBeVisible();
  }
  await submitCode(tab, await shop.mailedCode(email));
  await expectSignedIn(page, email);
  expect(await page.evaluate(() => JSON.stringify(sessionStorage))).not.toContain(email);
});

test('a tab stops waiting for a code once another has chosen a different address', async ({
  page,
  context,
  shop,
}) => {
  const [{ email }, changed] = [await shop.createUser(), newEmail()];
  await enterCodeFor(page, shop, email, newEmail());
  const tab = await context.newPage();
  await tab.goto('/my/security');
  await askForAddress(tab, changed);
  await field(tab, 'Code').fill(await shop.mailedCode(changed));
  await button(tab, 'Verify').click();
  await expect(page.getByRole('region', { name: 'E-mail address' })).toContainText(changed);
  await expect(field(page, 'New e-mail address')).toBeVisible();

  // Signing out on any page forgets the step.
  await page.goto('/licenses');
  await page.getByRole('banner').getByRole('button', { name: 'Sign out' }).click();
  await expect.poll(() => page.evaluate(() => JSON.stringify(sessionStorage))).not.toContain(email);
});
