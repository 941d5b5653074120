import type { Page } from '@playwright/test';
import { expectAccessible } from '../support/pages';
import { expect, newEmail, password, test, type Shop } from '../support/test';
import {
  alert,
  appCode,
  askForReset,
  button,
  cors,
  expectSignedIn,
  field,
  fillNewPassword,
  heading,
  intercept,
  loseReply,
  newPassword,
  openSignIn,
  putUser,
  refusal,
  resendCode,
  submitCode,
  submitSignIn,
  submitSignUp,
  widget,
} from './steps';

const maybeSent = 'If this address has an account that was never confirmed, we sent a new code.';

test.beforeEach(({ allowErrors }) => allowErrors(refusal, /ERR_FAILED.*\/cognito/));

function stored(page: Page) {
  return page.evaluate(() =>
    JSON.stringify([localStorage, sessionStorage, history.state, document.cookie, location.href]),
  );
}

async function reload(page: Page) {
  const before = await stored(page);
  for (const secret of [password, newPassword.trim()]) expect(before).not.toContain(secret);
  await page.reload();
}

async function finishReset(page: Page, shop: Shop, email: string) {
  await fillNewPassword(page);
  await submitCode(page, await shop.mailedCode(email));
  await expect(widget(page)).toContainText('Your password has been changed.');
  await expect(field(page, 'Email')).toHaveValue(email);
  await submitSignIn(page, email, newPassword);
  await expectSignedIn(page, email);
}

test.describe('a sign-up that was left before its code', () => {
  let email: string;

  test.beforeEach(async ({ page, shop }) => {
    ({ email } = await shop.createUser());
    await putUser(shop, email, 'unconfirm');
    await openSignIn(page);
  });

  async function confirmAndReset(page: Page, shop: Shop) {
    await expect(widget(page)).toContainText(maybeSent);
    await expect(heading(page, 'We Emailed You')).toBeVisible();
    await reload(page);
    await submitCode(page, await shop.mailedCode(email));
    await expect(widget(page)).toContainText('Your account is confirmed. To choose a password');
    await finishReset(page, shop, email);
  }

  test('gets a new code and a new password by signing up again', async ({ page, shop }) => {
    await page.getByRole('tab', { name: 'Create Account' }).click();
    await submitSignUp(page, email, newPassword);
    await confirmAndReset(page, shop);
  });

  test('gets them by asking for a reset @journey', async ({ page, shop }) => {
    await askForReset(page, email);
    await confirmAndReset(page, shop);
  });

  test('gets them from a pool that only pretends to send a reset code', async ({ page, shop }) => {
    const json = { CodeDeliveryDetails: { DeliveryMedium: 'EMAIL', Destination: 'p***@e***' } };
    await intercept(page, 'ForgotPassword', (route) => route.fulfill({ headers: cors, json }));
    await askForReset(page, email);
    await expect(field(page, 'New Password')).toBeVisible();
    await page.unrouteAll();
    await button(page, 'No code? Confirm your account first').dblclick();
    await confirmAndReset(page, shop);
  });
});

test.describe('after a reload', () => {
  test('a sign-up takes the code that was sent, until it is left', async ({ page, shop }) => {
    const email = newEmail();
    await page.goto('/extend-support-subscription');
    await submitSignUp(page, newEmail());
    await expect(heading(page, 'We Emailed You')).toBeVisible();
    await reload(page);
    await button(page, 'Back to Sign In').click();
    await expect(button(page, 'Sign in')).toBeVisible();
    await reload(page);

    await submitSignUp(page, email);
    await expect(heading(page, 'We Emailed You')).toBeVisible();
    await reload(page);
    const code = await resendCode(page, shop, email);
    await expect(widget(page)).toContainText('We sent a new code.');
    await reload(page);
    await expect(widget(page)).toContainText('we emailed to p***@e***');
    await expect(field(page, 'Confirmation Code')).toBeFocused();
    await submitCode(page, code);
    await expect(widget(page)).toContainText('Your account is confirmed. You can sign in now.');
    await expect(field(page, 'Email')).toHaveValue(email);
    await submitSignIn(page, email);
    await expectSignedIn(page, email);
    expect(await shop.mail(email)).toHaveLength(2);
  });

  test('a reset takes its code, and says what it has done', async ({ page, shop }) => {
    const { email } = await shop.createUser();
    await openSignIn(page);
    await askForReset(page, email);
    await fillNewPassword(page);
    await reload(page);
    await button(page, 'No code? Confirm your account first').click();
    await expect(widget(page)).toContainText('User is already confirmed.');
    await resendCode(page, shop, email);
    await expect(widget(page)).toContainText('We sent a new code.');
    await reload(page);
    await finishReset(page, shop, email);
    expect(await shop.mail(email)).toHaveLength(2);
  });

  test('a forced new password and then a texted code are still asked for', async ({
    page,
    shop,
  }) => {
    const { email } = await shop.createUser();
    const { attributes } = await putUser(shop, email, 'sms-mfa');
    await putUser(shop, email, 'force-password');
    await openSignIn(page);
    await submitSignIn(page, email);
    await fillNewPassword(page);
    await reload(page);
    await fillNewPassword(page);
    await field(page, 'Name').fill('Captain');
    await button(page, 'Change Password').click();
    await expect(heading(page, 'Confirm SMS Code')).toBeVisible();
    await reload(page);
    await expect(widget(page)).toContainText('texted to +***');
    await submitCode(page, await shop.mailedCode(attributes.phone_number));
    await expectSignedIn(page, email);
  });

  test('an app is set up with the same key, which is then forgotten', async ({ page, shop }) => {
    const { email } = await shop.createUser();
    await putUser(shop, email, 'app-set-up');
    await openSignIn(page);
    await submitSignIn(page, email);
    const secret = await widget(page).locator('code').innerText();
    await reload(page);
    await expect(widget(page).locator('code')).toHaveText(secret);
    await submitCode(page, appCode(secret));
    await expectSignedIn(page, email);
    expect(await stored(page)).not.toContain(secret);
  });

  test('a challenge that has run out is not shown again', async ({ page, shop }) => {
    const { email } = await shop.createUser();
    await putUser(shop, email, 'app-mfa');
    await page.clock.install();
    await page.goto('/licenses');
    await submitSignIn(page, email);
    await expect(heading(page, 'Confirm TOTP Code')).toBeVisible();
    await page.clock.fastForward('04:00');
    await reload(page);
    await expect(button(page, 'Sign in')).toBeVisible();
    expect(await stored(page)).not.toContain(email);
  });
});

test('an app’s code names the app and a lost phone, and outlasts a lost reply and a reload', async ({
  page,
  shop,
}) => {
  const { email } = await shop.createUser();
  const { appSecret } = await putUser(shop, email, 'app-mfa');
  await loseReply(page, 'RespondToAuthChallenge');
  await openSignIn(page);
  await submitSignIn(page, email);
  await expect(widget(page)).toContainText('Open your authenticator app');
  await expect(page.getByRole('link', { name: 'Lost your phone?' })).toHaveAttribute('href', /./);
  await expectAccessible(page);

  await loseReply(page, 'RespondToAuthChallenge');
  await submitCode(page, appCode(appSecret));
  await expect(widget(page)).toContainText('Please start again.');
  await expect(field(page, 'Email')).toHaveValue(email);
  await submitSignIn(page, email);
  await expect(heading(page, 'Confirm TOTP Code')).toBeVisible();
  await reload(page);
  await submitCode(page, appCode(appSecret));
  await expectSignedIn(page, email);
});

test('a sign-up signs in though the replies to it and to its code are lost', async ({
  page,
  shop,
}) => {
  const email = newEmail();
  await loseReply(page, 'SignUp');
  await loseReply(page, 'ConfirmSignUp');
  await page.goto('/extend-support-subscription');
  await submitSignUp(page, email);
  await expect(heading(page, 'We Emailed You')).toBeVisible();
  await submitCode(page, await shop.mailedCode(email));
  await expectSignedIn(page, email);
});

test('a reset whose reply is lost signs in with the new password', async ({ page, shop }) => {
  const { email } = await shop.createUser();
  await loseReply(page, 'ConfirmForgotPassword');
  await openSignIn(page);
  await askForReset(page, email);
  await fillNewPassword(page);
  await submitCode(page, await shop.mailedCode(email));
  await expectSignedIn(page, email);
});

test('what was typed outlasts another language, and the address another form', async ({
  page,
  shop,
}) => {
  const { email } = await shop.createUser();
  await page.goto('/extend-support-subscription');
  await submitSignUp(page, email);
  await expect(alert(page)).toHaveText('An account with the given email already exists.');
  await page.getByRole('tab', { name: 'Sign In' }).click();
  await expect(field(page, 'Email')).toHaveValue(email);
  await field(page, 'Password').fill(password);
  await field(page, 'Language').selectOption('Deutsch');
  await expect(field(page, 'E-Mail-Adresse')).toHaveValue(email);
  await button(page, 'Anmelden').click();
  await expectSignedIn(page, email);
});
