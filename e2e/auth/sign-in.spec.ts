import { expectAccessible } from '../support/pages';
import { expect, test } from '../support/test';
import {
  alert,
  appCode,
  badGateway,
  button,
  cors,
  expectQrCode,
  expectSignedIn,
  field,
  fillNewPassword,
  fullWidth,
  heading,
  intercept,
  newPassword,
  openSignIn,
  otherThan,
  putUser,
  refusal,
  resendCode,
  signOut,
  spaced,
  submitCode,
  submitSignIn,
  widget,
} from './steps';

const wrongCode = 'Invalid verification code provided, please try again.';

let email: string;

test.beforeEach(async ({ shop, allowErrors }) => {
  allowErrors(refusal);
  ({ email } = await shop.createUser());
});

test('after signing in, the customer is where they were going', async ({ page }) => {
  await page.goto('/sign-in?next=/subscriptions');
  await submitSignIn(page, email, 'not the password');
  await expect(alert(page)).toHaveText('Incorrect username or password.');
  await expectAccessible(page);
  await submitSignIn(page, email);
  await expect(page).toHaveURL('/subscriptions');
  await expect(widget(page)).toBeHidden();
});

test('the form words every fault itself, but for a reason that the pool gives', async ({
  page,
  allowErrors,
}) => {
  allowErrors(/status of 502.*\/cognito/);
  await openSignIn(page);
  await button(page, 'Sign in').click();
  await expect(alert(page)).toHaveText('EmailFill in this field.');
  await expect(field(page, 'Email')).toBeFocused();

  await intercept(page, 'InitiateAuth', badGateway);
  await submitSignIn(page, email);
  await expect(alert(page)).toHaveText('Something went wrong. Please try again in a moment.');

  const json = { __type: 'NotAuthorizedException', message: 'This school is closed.' };
  await intercept(page, 'InitiateAuth', (route) =>
    route.fulfill({ status: 400, headers: cors, json }),
  );
  await submitSignIn(page, email);
  await expect(alert(page)).toHaveText(json.message);
});

test('an address that the pool holds in Unicode, or that sign-up would refuse, signs in', async ({
  page,
  shop,
}) => {
  for (const stored of [email.replace('example.com', 'müller.example'), `a..${email}`]) {
    await shop.createUser(stored);
    await openSignIn(page);
    await submitSignIn(page, stored);
    await expectSignedIn(page, stored);
    await signOut(page);
  }
});

test('a texted code is asked for, and the challenge can be left', async ({ page, shop }) => {
  const { attributes } = await putUser(shop, email, 'sms-mfa');
  await openSignIn(page);
  await submitSignIn(page, email);
  await button(page, 'Back to Sign In').click();
  await submitSignIn(page, email);
  await expect(heading(page, 'Confirm SMS Code')).toBeVisible();
  await expect(widget(page)).toContainText(
    `texted to +*******${attributes.phone_number.slice(-4)}`,
  );

  const code = await shop.mailedCode(attributes.phone_number);
  await submitCode(page, ' ');
  await expect(alert(page)).toHaveText('Challenge response cannot be empty');
  await submitCode(page, otherThan(code));
  await expect(alert(page)).toHaveText(wrongCode);
  await submitCode(page, spaced(code));
  await expectSignedIn(page, email);
});

test('an authenticator app is set up from its key during sign-in', async ({
  page,
  context,
  shop,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await putUser(shop, email, 'app-set-up');
  await openSignIn(page);
  await submitSignIn(page, email);
  const qrCode = page.getByRole('img', { name: 'QR code', exact: true });
  expect(await qrCode.boundingBox()).toMatchObject({ width: 228, height: 228 });
  await expectAccessible(page);

  await button(page, 'Copy').press('Enter');
  await expect(button(page, 'Copied')).toBeVisible();
  const secret = await page.evaluate(() => navigator.clipboard.readText());
  const link = `otpauth://totp/Aerodeck:${email}?secret=${secret}&issuer=Aerodeck`;
  await expectQrCode(qrCode, link);

  await submitCode(page, otherThan(appCode(secret)));
  await expect(alert(page)).toHaveText(wrongCode);
  await submitCode(page, spaced(appCode(secret)));
  await expectSignedIn(page, email);
});

test('a forced new password takes the attributes that the pool names', async ({ page, shop }) => {
  await putUser(shop, email, 'force-password');
  await openSignIn(page);
  await submitSignIn(page, email);
  await field(page, 'Name').fill('Captain');
  await fillNewPassword(page, 'too short');
  await expect(alert(page)).toHaveText('Password must have at least 10 characters');
  await fillNewPassword(page);
  await button(page, 'Change Password').click();
  await expectSignedIn(page, email);
  expect((await putUser(shop, email, 'restore')).attributes.name).toBe('Captain');
});

for (const [action, screen] of [
  ['app-mfa', 'Confirm TOTP Code'],
  ['app-set-up', 'Set up an authenticator app'],
] as const) {
  test(`a forced new password can lead to "${screen}"`, async ({ page, shop }) => {
    const { appSecret } = await putUser(shop, email, action);
    await putUser(shop, email, 'force-password');
    await openSignIn(page);
    await submitSignIn(page, email);
    await fillNewPassword(page);
    await field(page, 'Name').fill('Captain');
    await button(page, 'Change Password').click();
    await expect(heading(page, screen)).toBeVisible();
    await submitCode(page, appCode(appSecret ?? (await widget(page).locator('code').innerText())));
    await expectSignedIn(page, email);
  });
}

test('a forgotten password is reset with a code, and sign-in follows @journey', async ({
  page,
  shop,
}) => {
  await openSignIn(page);
  await button(page, 'Forgot your password?').click();
  await button(page, 'Back to Sign In').click();
  await button(page, 'Forgot your password?').click();
  await expect(heading(page, 'Reset Password')).toBeVisible();
  await field(page, 'Email').fill(email.toUpperCase());
  await button(page, 'Send code').click();

  await fillNewPassword(page);
  await putUser(shop, email, 'expire-codes');
  await submitCode(page, await shop.mailedCode(email));
  await expect(alert(page)).toHaveText('Invalid code provided, please request a code again.');
  await expectAccessible(page);
  await submitCode(page, fullWidth(await resendCode(page, shop, email)));
  await expect(button(page, 'Sign in')).toBeVisible();
  await submitSignIn(page, email, newPassword);
  await expectSignedIn(page, email);
});

test('a required reset goes straight to its code, or says why it cannot', async ({
  page,
  shop,
}) => {
  await putUser(shop, email, 'unverify');
  await putUser(shop, email, 'require-reset');
  await openSignIn(page);
  await submitSignIn(page, email);
  await expect(widget(page)).toContainText('Account recovery requires verified contact');

  await putUser(shop, email, 'restore');
  await putUser(shop, email, 'require-reset');
  await submitSignIn(page, email);
  await fillNewPassword(page);
  await submitCode(page, await shop.mailedCode(email));
  await expect(button(page, 'Sign in')).toBeVisible();
  await submitSignIn(page, email, newPassword);
  await expectSignedIn(page, email);
});

test.describe('an unverified address', () => {
  let key: string;

  test.beforeEach(async ({ page, shop }) => {
    [key] = (await shop.buy(email, [{ product: 'aerodeck-suite-b737-annual', quantity: 1 }])).keys;
    await putUser(shop, email, 'unverify');
    await page.goto('/licenses');
    await submitSignIn(page, email);
    await expect(heading(page, 'Account recovery requires verified')).toBeVisible();
  });

  test('is shown masked, and opens the licences once verified', async ({ page, shop }) => {
    await expect(widget(page)).toContainText(/Email: p\*+\w@example\.com/);
    await expectAccessible(page);
    await button(page, 'Verify').click();
    await submitCode(page, spaced(await shop.mailedCode(email)));
    await expect(page.getByText(key)).toBeVisible();
  });

  test('takes the code that was sent, after a reload', async ({ page, shop }) => {
    await button(page, 'Verify').click();
    await expect(field(page, 'Confirmation Code')).toBeVisible();
    await page.reload();
    await page.getByRole('link', { name: 'Open security settings' }).click();
    await field(page, 'Code').fill(await shop.mailedCode(email));
    await button(page, 'Verify').click();
    await expect(page.getByText(`Your e-mail address is now ${email}.`)).toBeVisible();
  });

  for (const step of ['the offer', 'the code']) {
    test(`opens no licence when ${step} is skipped`, async ({ page }) => {
      if (step === 'the code') {
        await button(page, 'Verify').click();
        await expect(field(page, 'Confirmation Code')).toBeVisible();
      }
      await button(page, 'Skip').click();
      await expect(page.getByText('Verify your e-mail address')).toBeVisible();
      await expect(page.getByText(key)).toBeHidden();
    });
  }
});

test('the sandbox’s users page disables a user', async ({ page, shop }) => {
  await page.goto(`${shop.sandboxUrl}/users?search=${email}`);
  const user = page.getByRole('region', { name: email });
  await user.getByLabel('Action').selectOption('Disable');
  await user.getByRole('button', { name: 'Apply' }).click();
  await expect(user.getByText('Disabled', { exact: true })).toBeVisible();
  await expectAccessible(page);

  await openSignIn(page);
  await submitSignIn(page, email);
  await expect(alert(page)).toHaveText('User is disabled.');
});
