import { expectAccessible } from '../support/pages';
import { expect, newEmail, password, test } from '../support/test';
import {
  alert,
  button,
  expectSignedIn,
  field,
  fullWidth,
  heading,
  intercept,
  openSignIn,
  otherThan,
  putUser,
  refusal,
  resendCode,
  signOut,
  submitCode,
  submitSignIn,
  submitSignUp,
  widget,
} from './steps';

test.beforeEach(({ allowErrors }) => allowErrors(refusal));

test('sign-up checks the password, takes only a good code, and signs in by itself @journey', async ({
  page,
  shop,
}) => {
  const email = newEmail();
  await page.goto('/extend-support-subscription');
  await field(page, 'Password').fill('too short');
  await expect(alert(page)).toBeHidden();
  await field(page, 'Confirm Password').fill('different');
  await expect(alert(page)).toHaveText([
    'Password must have at least 10 characters',
    'Your passwords must match',
  ]);
  await expect(button(page, 'Create Account')).toBeDisabled();
  await expectAccessible(page);

  await submitSignUp(page, email);
  await expect(heading(page, 'We Emailed You')).toBeVisible();
  await expect(widget(page)).toContainText('we emailed to p***@e***. It may take a minute');
  await expect(field(page, 'Confirmation Code')).toBeFocused();
  const code = await shop.mailedCode(email);

  await submitCode(page, '  ');
  await expect(alert(page)).toHaveText('Confirmation code cannot be empty');
  await submitCode(page, otherThan(code));
  await expect(alert(page)).toHaveText('Invalid verification code provided, please try again.');
  await expectAccessible(page);
  await button(page, 'Dismiss alert').click();
  await expect(alert(page)).toBeHidden();

  await putUser(shop, email, 'expire-codes');
  await submitCode(page, code);
  await expect(alert(page)).toHaveText('Invalid code provided, please request a code again.');
  await submitCode(page, ` ${fullWidth(await resendCode(page, shop, email))} `);
  await expectSignedIn(page, email);
});

test('an address is one customer however it is typed, and a password keeps its spaces', async ({
  page,
  shop,
}) => {
  const email = newEmail();
  const spaced = '  gear up, flaps 5 ';
  await page.goto('/extend-support-subscription');
  await submitSignUp(page, `${email.toUpperCase()} `, spaced);
  await submitCode(page, await shop.mailedCode(email));
  await expectSignedIn(page, email);

  await signOut(page);
  await submitSignUp(page, email);
  await expect(alert(page)).toHaveText('An account with the given email already exists.');
  await page.getByRole('tab', { name: 'Sign In' }).click();
  await submitSignIn(page, email, spaced.trim());
  await expect(alert(page)).toHaveText('Incorrect username or password.');
  await submitSignIn(page, ` ${email.replace('pilot', 'Pilot')}`, spaced);
  await expectSignedIn(page, email);
});

test('sign-up refuses an address that no mail could reach, and takes one with an umlaut', async ({
  page,
  shop,
}) => {
  await page.goto('/extend-support-subscription');
  for (const refused of ['a..b@example.com', '.a@example.com', 'typo@gmail']) {
    await submitSignUp(page, refused);
    await expect(alert(page)).toContainText('Invalid email address format.');
  }
  await expectAccessible(page);

  const [mailbox] = newEmail().split('@');
  await submitSignUp(page, `${mailbox}@Müller.example`);
  await expect(field(page, 'Confirmation Code')).toBeVisible();
  await submitCode(page, await shop.mailedCode(`${mailbox}@xn--mller-kva.example`));
  await expectSignedIn(page, `${mailbox}@müller.example`);
});

test('a code that takes longer than Amplify waits still signs in', async ({ page, shop }) => {
  const email = newEmail();
  await page.clock.install();
  await page.goto('/extend-support-subscription');
  await submitSignUp(page, email);
  await expect(heading(page, 'We Emailed You')).toBeVisible();
  await page.clock.fastForward('10:00');
  await submitCode(page, await shop.mailedCode(email));
  await expectSignedIn(page, email);
});

for (const control of ['Resend Code', 'Confirm']) {
  test(`${control} signs in when the account was confirmed elsewhere`, async ({ page, shop }) => {
    const email = newEmail();
    await page.goto('/extend-support-subscription');
    await submitSignUp(page, email);
    await field(page, 'Confirmation Code').fill(await shop.mailedCode(email));
    await putUser(shop, email, 'restore');
    await button(page, control).click();
    await expectSignedIn(page, email);
  });
}

test('a pool that confirms at once skips the code', async ({ page, shop }) => {
  const email = newEmail();
  await intercept(page, 'SignUp', async (route) => {
    const response = await route.fetch();
    await putUser(shop, email, 'restore');
    await route.fulfill({ response, json: { ...(await response.json()), UserConfirmed: true } });
  });
  await page.goto('/extend-support-subscription');
  await submitSignUp(page, email);
  await expectSignedIn(page, email);
});

test('a failed automatic sign-in leads to the sign-in form, with the reason', async ({
  page,
  shop,
}) => {
  const email = newEmail();
  await page.goto('/extend-support-subscription');
  await submitSignUp(page, email);
  const code = await shop.mailedCode(email);
  await putUser(shop, email, 'disable');
  await submitCode(page, code);
  await expect(alert(page)).toHaveText('User is disabled.');
  await expect(button(page, 'Sign in')).toBeEnabled();
});

test('signing in to an unconfirmed account sends a code and finishes the sign-up', async ({
  page,
  shop,
}) => {
  const { email } = await shop.createUser();
  await putUser(shop, email, 'unconfirm');
  await openSignIn(page);
  // Amplify shows the screen first, and then asks for the code that replaces the last one.
  const signInForCode = async (count: number) => {
    await submitSignIn(page, email);
    await expect(heading(page, 'We Emailed You')).toBeVisible();
    await expect.poll(() => shop.mail(email)).toHaveLength(count);
  };
  await signInForCode(1);
  await button(page, 'Back to Sign In').click();
  await signInForCode(2);
  await submitCode(page, await shop.mailedCode(email));
  await expectSignedIn(page, email);
});

test('the settings choose the sign-in name, attributes, password rules and providers', async ({
  page,
  startShop,
  allowErrors,
}) => {
  allowErrors(/does not support myspace/);
  const shop = await startShop({
    COGNITO_LOGIN_MECHANISMS: 'phone_number',
    COGNITO_SIGN_UP_ATTRIBUTES: 'given_name,phone_number,zoneinfo,custom:flight_school',
    COGNITO_PASSWORD_MIN_LENGTH: '12',
    COGNITO_PASSWORD_REQUIRES: 'lowercase,uppercase,numbers,symbols',
    COGNITO_PROVIDERS: 'google,myspace',
  });
  await page.goto(`${shop.url}/my/security`);
  await page.getByRole('tab', { name: 'Create Account' }).click();
  await expect(widget(page).getByRole('button', { name: /with/ })).toHaveText([
    'Sign Up with Google',
  ]);
  await field(page, 'Password').fill('é');
  await field(page, 'Password').blur();
  await expect(alert(page)).toHaveText(
    [
      'at least 12 characters',
      'lower case letters',
      'upper case letters',
      'numbers',
      'special characters',
    ].map((rule) => `Password must have ${rule}`),
  );

  await expect(field(page, 'Country code')).toHaveValue('+1');
  const values = {
    'Phone Number': '(202) 555-0143',
    Password: password,
    'Confirm Password': password,
    'Given Name': ' Captain ',
    'Time Zone': 'UTC',
    'Flight school': 'Runway 27',
  };
  for (const [label, value] of Object.entries(values)) await field(page, label).fill(value);
  await button(page, 'Create Account').click();
  await expect(heading(page, 'We Texted You')).toBeVisible();
  await submitCode(page, await shop.mailedCode('+12025550143'));

  await expect(page.getByRole('region', { name: 'Phone number' })).toContainText(
    '+12025550143Verified',
  );
  await expect(field(page, 'Given Name')).toHaveValue('Captain');
  await expect(field(page, 'Flight school')).toHaveValue('Runway 27');
});
