import { payByCard } from '../support/pages';
import { expect, newEmail, test } from '../support/test';
import { alert, button, expectSignedIn, openSignIn, submitSignIn } from './steps';

test('the auth module’s stylesheet changes nothing outside the widget', async ({ page }) => {
  await page.goto('/licenses');
  await expect(button(page, 'Sign in')).toHaveCSS('background-color', 'rgb(11, 112, 121)');

  const [styled, unstyled] = await page.evaluate(() => {
    const outside = [...document.querySelectorAll('html, body, body *')].filter(
      (element) => !element.closest('[data-module=auth]'),
    );
    // Sizes are left out, since the page flows around the widget.
    const read = () =>
      outside.map((element) => {
        const style = getComputedStyle(element);
        const names = [...style].filter(
          (name) => !/(height|block-size|origin|rows|top|bottom|inset.*)$/.test(name),
        );
        return names.map((name) => `${name}: ${style.getPropertyValue(name)}`).join();
      });
    const before = read();
    const sheet = [...document.styleSheets].find(({ href }) => href?.includes('/modules/auth/'));
    (sheet as CSSStyleSheet).disabled = true;
    return [before, read()];
  });
  expect(styled).toEqual(unstyled);
});

test('a signed-in visit to the catalogue loads the session without the widget', async ({
  page,
  shop,
}) => {
  const { email } = await shop.createUser();
  await openSignIn(page);
  await submitSignIn(page, email);
  await expectSignedIn(page, email);

  const checked = page.waitForResponse('**/cognito');
  await page.goto('/buy-fms-trainer');
  await checked;
  const files = await page.evaluate(async () => {
    const names = performance.getEntriesByType('resource').map(({ name }) => name);
    const own = names.filter((name) => name.includes('/modules/auth/'));
    return Promise.all(own.map(async (name) => (await fetch(name)).text()));
  });
  expect(files.some((text) => text.includes('GetTokensFromRefreshToken'))).toBe(true);
  expect(files.some((text) => text.includes('data-amplify-authenticator'))).toBe(false);
});

test('without identity settings, sign-in says so and the catalogue sells', async ({
  page,
  allowErrors,
}) => {
  allowErrors(/Sign-in is not configured/);
  // No command starts without these settings, so they are dropped as the page reads its data.
  await page.addInitScript(() => {
    const { parse } = JSON;
    JSON.parse = (text) => parse(text, (key, value) => (key === 'identity' ? undefined : value));
  });
  await page.goto('/sign-in');
  await expect(alert(page)).toHaveText(
    'Configuration error (see console) – please contact the administrator',
  );

  await page.goto('/buy/aerodeck-suite-b737-annual/1');
  await button(page, 'Checkout').click();
  await page.getByLabel(/e-mail/i).fill(newEmail());
  await page.getByLabel(/e-mail/i).press('Enter');
  await payByCard(page);
  await expect(page).toHaveURL(/\/order\//);
});
