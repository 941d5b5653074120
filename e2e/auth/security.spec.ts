import type { Page } from '@playwright/test';
import { expectAccessible } from '../support/pages';
import { expect, newEmail, password, test } from '../support/test';
import {
  alert,
  appCode,
  askForAddress,
  badGateway,
  button,
  expectQrCode,
  field,
  heading,
  intercept,
  loseReply,
  otherThan,
  putUser,
  refusal,
  spaced,
  storedTokens,
  storeSession,
  subjects,
  submitCode,
  submitSignIn,
  widget,
} from './steps';

const suite = [{ product: 'aerodeck-suite-b737-annual', quantity: 1 }];
const section = (page: Page, name: string) => page.getByRole('region', { name, exact: true });

let email: string;

test.beforeEach(async ({ page, shop, allowErrors }, { tags }) => {
  allowErrors(refusal);
  // Only a sign-in through the form gives the browser a device at the pool.
  const needsDevice = tags.includes('@device');
  email = needsDevice ? (await shop.createUser()).email : await storeSession(page, shop);
  await page.goto('/my/security');
  if (needsDevice) await submitSignIn(page, email);
  await expect(section(page, 'E-mail address')).toContainText(email);
});

async function confirm(page: Page, asking: string, answer = asking) {
  await button(page, asking).click();
  await page.getByRole('dialog').getByRole('button', { name: answer, exact: true }).click();
}

test('the password is changed only with the current one @journey @device', async ({ page }) => {
  const change = async (current: string, next: string, confirmation = next) => {
    await field(page, 'Current password').fill(current);
    await field(page, 'New password').fill(next);
    await field(page, 'Confirm new password').fill(confirmation);
    await button(page, 'Change password').click();
  };
  const alerts = section(page, 'Password').getByRole('alert');
  await change(password, 'short', 'other');
  await expect(alerts).toHaveText([
    'Password must have at least 10 characters',
    'Your passwords must match',
  ]);
  await change('a wrong guess', ' my new password');
  await expect(alerts).toHaveText('That is not your current password.');
  await page.setViewportSize({ width: 360, height: 740 });
  await expectAccessible(page);
  await change(password, ' my new password');
  await expect(page.getByText('Your password is changed.')).toBeVisible();

  await confirm(page, 'Sign out everywhere');
  await submitSignIn(page, email, ' my new password');
  await expect(section(page, 'Password')).toBeVisible();
});

test('a change of password whose reply is lost says that it worked', async ({
  page,
  allowErrors,
}) => {
  allowErrors(/ERR_FAILED.*\/cognito/);
  await loseReply(page, 'ChangePassword');
  await field(page, 'Current password').fill(password);
  await field(page, 'New password').fill('my new password');
  await field(page, 'Confirm new password').fill('my new password');
  await button(page, 'Change password').click();
  await expect(page.getByText('Your password is changed.')).toBeVisible();
});

test('a detail is saved as text, and removed by emptying it', async ({ page }) => {
  for (const name of ['<b>Captain</b>', '']) {
    await field(page, 'Name').fill(name);
    await button(page, 'Save details').click();
    await expect(page.getByText('Your details are saved.')).toBeVisible();
    await page.reload();
    await expect(field(page, 'Name')).toHaveValue(name);
  }
});

test('a new address takes effect once it is verified, and the licences follow it', async ({
  page,
  shop,
}) => {
  const [key] = (await shop.buy(email, suite)).keys;
  const address = section(page, 'E-mail address');
  await field(page, 'New e-mail address').fill((await shop.createUser()).email);
  await button(page, 'Send code').click();
  await expect(address).toContainText('An account with the given email already exists.');

  const changed = newEmail('captain');
  await field(page, 'New e-mail address').fill(changed.toUpperCase());
  await button(page, 'Send code').click();
  await expect(field(page, 'Code')).toBeVisible();
  await page.reload();
  await button(page, 'Send a new code').click();
  await expect(address).toContainText('We sent a new code.');
  const code = await shop.mailedCode(changed);
  await field(page, 'Code').fill(otherThan(code));
  await button(page, 'Verify').click();
  await expect(address).toContainText('Invalid verification code provided');
  await expect(address).toContainText(`${email}Verified`);

  await field(page, 'Code').fill(spaced(code));
  await button(page, 'Verify').click();
  await expect(address).toContainText(`${changed}Verified`);
  await expect(address).toContainText(`Your e-mail address is now ${changed}.`);
  await expect.poll(() => subjects(shop, email)).toContain('Your e-mail address was changed');
  await page.getByRole('main').getByRole('link', { name: 'Licences', exact: true }).click();
  await expect(page.getByText(key)).toBeVisible();

  const { idToken: token } = await shop.createUser(email);
  expect((await shop.api('/api/licences', { token })).licences).toEqual([]);
});

test('an old sign-in changes nothing until the customer has signed in again', async ({
  page,
  shop,
  allowErrors,
}) => {
  allowErrors(/status of 403.*security-changes/);
  await putUser(shop, email, 'age-sessions');
  await confirm(page, 'Delete account', 'Delete my account');
  await expect(page.getByRole('dialog')).toContainText('sign in again before you make this change');
  await page.keyboard.press('Escape');
  await button(page, 'Set up').click();
  await expect(section(page, 'Authenticator app')).toContainText('sign in again before');

  const changed = newEmail();
  await askForAddress(page, changed);
  await section(page, 'E-mail address').getByRole('button', { name: 'Sign in again' }).click();
  expect(await shop.mail(changed)).toEqual([]);
  await submitSignIn(page, email);
  await askForAddress(page, changed);
  await expect(field(page, 'Code')).toBeVisible();
});

test('an empty field, a bad address and a proxy’s error page get our own words', async ({
  page,
  allowErrors,
}) => {
  allowErrors(/status of 502.*\/cognito/);
  await intercept(page, 'UpdateUserAttributes', badGateway);
  for (const [typed, message] of [
    ['', 'New e-mail address: Fill in this field.'],
    ['typo@gmail', 'New e-mail address: Invalid email address format.'],
    [newEmail(), 'Something went wrong. Please try again in a moment.'],
  ]) {
    await field(page, 'New e-mail address').fill(typed);
    await button(page, 'Send code').click();
    await expect(section(page, 'E-mail address').getByRole('alert')).toHaveText(message);
  }
});

test('an unverified address can be verified later', async ({ page, shop }) => {
  await putUser(shop, email, 'unverify');
  await page.reload();
  await button(page, 'Verify now').click();
  await field(page, 'Code').fill(await shop.mailedCode(email));
  await button(page, 'Verify').click();
  await expect(section(page, 'E-mail address')).toContainText(`${email}Verified`);
});

test('the authenticator app guards sign-in, except on a remembered device @device', async ({
  page,
  shop,
}) => {
  const app = section(page, 'Authenticator app');
  await button(page, 'Set up').click();
  const secret = await app.locator('code').innerText();
  await page.reload();
  const link = `otpauth://totp/Aerodeck:${encodeURIComponent(email)}?secret=${secret}&issuer=Aerodeck`;
  await expectQrCode(app.getByRole('img'), link);
  await field(page, 'Code').fill(spaced(appCode(secret)));
  await button(page, 'Turn on').click();
  await expect(button(page, 'Turn off')).toBeVisible();

  await button(page, 'Remember').click();
  await expect(section(page, 'Devices').getByRole('listitem')).toContainText([
    'This deviceRemembered',
  ]);
  await confirm(page, 'Sign out everywhere');
  await submitSignIn(page, email);

  await confirm(page, 'Forget', 'Forget device');
  await submitSignIn(page, email);
  await expect(heading(page, 'Confirm TOTP Code')).toBeVisible();
  await submitCode(page, otherThan(appCode(secret)));
  await expect(alert(page)).toContainText('Invalid verification code provided');
  await submitCode(page, spaced(appCode(secret)));

  await confirm(page, 'Turn off');
  await expect(button(page, 'Set up')).toBeVisible();
  await expect
    .poll(() => subjects(shop, email))
    .toContain('Your authenticator app is being turned off');
  await confirm(page, 'Sign out everywhere');
  await submitSignIn(page, email);
  await expect(app).toBeVisible();
});

test('signing out everywhere ends another browser’s session, or says that it could not @device', async ({
  page,
  browser,
  shop,
  allowErrors,
}) => {
  allowErrors(/ERR_FAILED.*\/cognito/, /status of 401.*\/api\/sign-outs/);
  const other = await browser.newPage({ baseURL: shop.url });
  await other.goto('/my/security');
  await submitSignIn(other, email);
  await expect(section(other, 'Devices').getByRole('listitem')).toHaveCount(2);

  await intercept(page, 'GlobalSignOut', (route) => route.abort());
  await confirm(page, 'Sign out everywhere');
  await expect(page.getByRole('dialog')).toContainText('Network error');
  await page.unrouteAll();
  await page.getByRole('dialog').getByRole('button', { name: 'Sign out everywhere' }).click();
  await expect(widget(page)).toBeVisible();

  await field(other, 'Name').fill('Captain');
  await button(other, 'Save details').click();
  await expect(widget(other)).toContainText('Access Token has been revoked');
  await other.close();
});

test('deleting the account says what stays and that it worked, even if the reply is lost', async ({
  page,
  shop,
  allowErrors,
}) => {
  allowErrors(/ERR_FAILED.*\/cognito/);
  await loseReply(page, 'DeleteUser');
  const { keys } = await shop.buy(email, suite);
  await button(page, 'Delete account').click();
  const dialog = page.getByRole('dialog');
  await expect(dialog).toContainText('Your licences keep working.');
  await expect(dialog).toContainText('Running subscriptions go on renewing');
  await expectAccessible(page);
  await dialog.getByRole('button', { name: 'Delete my account' }).click();

  await expect(widget(page).getByText('Your account has been deleted.')).toBeInViewport();
  await expect.poll(() => subjects(shop, email)).toContain('Your account is being deleted');
  expect(await storedTokens(page)).toEqual([]);
  await submitSignIn(page, email);
  await expect(alert(page)).toHaveText('Incorrect username or password.');
  const { idToken: token } = await shop.createUser(email);
  expect((await shop.api('/api/licences', { token })).licences).toMatchObject([{ key: keys[0] }]);
});
