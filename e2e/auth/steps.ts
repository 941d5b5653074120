import type { Locator, Page, Route } from '@playwright/test';
import { decodeJwt } from 'jose';
import { TOTP } from 'otpauth';
import { create } from 'qrcode';
import { expect, password, type Shop } from '../support/test';

/** The browser logs every refusal by the user pool as a failed load. */
export const refusal = /status of 400.*\/cognito/;

export const widget = (page: Page) => page.locator('[data-aerodeck-sign-in]');
export const field = (page: Page, label: string) => page.getByLabel(label, { exact: true });
export const button = (page: Page, name: string) =>
  page.getByRole('main').getByRole('button', { name, exact: true });
export const heading = (page: Page, name: string) => widget(page).getByRole('heading', { name });
export const alert = (page: Page) => widget(page).getByRole('alert');

export const appCode = (secret: string) => new TOTP({ secret }).generate();
/** A code as an app shows it, and as a Japanese keyboard types it. */
export const spaced = (code: string) => `${code.slice(0, 3)} ${code.slice(3)}`;
export const fullWidth = (code: string) =>
  spaced(code).replace(/\d/g, (digit) => String.fromCharCode(0xff10 + Number(digit)));
export const otherThan = (code: string) => String((Number(code) + 1) % 1e6).padStart(6, '0');

/** Puts a user into a state, as the sandbox's users page does. */
export const putUser = (shop: Shop, user: string, action: string) =>
  shop.control('users/actions', { user, action });

/** The page that most tests sign in on. It says in plain words who is signed in. */
export async function openSignIn(page: Page) {
  await page.goto('/extend-support-subscription');
  await page.getByRole('tab', { name: 'Sign In' }).click();
}

export async function submitSignIn(page: Page, email: string, given = password) {
  await field(page, 'Email').fill(email);
  await field(page, 'Password').fill(given);
  await button(page, 'Sign in').click();
}

/**
 * Makes a customer who signed in on an earlier visit, and returns their address. Amplify computes
 * for most of a second on a password, which tests of what comes afterwards can do without.
 */
export async function storeSession(page: Page, shop: Shop) {
  const { email, tokens } = await shop.createUser();
  const { client_id: client, username } = decodeJwt(tokens.accessToken);
  const prefix = `CognitoIdentityServiceProvider.${client}`;
  const entries = Object.entries({ ...tokens, clockDrift: '0' }).map(([name, value]) => [
    `${prefix}.${username}.${name}`,
    value,
  ]);
  entries.push([`${prefix}.LastAuthUser`, username], ['aerodeck.signed-in', '1']);
  await page.goto('/healthz');
  await page.evaluate((all) => void Object.assign(localStorage, all), Object.fromEntries(entries));
  return email;
}

export async function submitSignUp(page: Page, email: string, given = password) {
  await field(page, 'Email').fill(email);
  await field(page, 'Password').fill(given);
  await field(page, 'Confirm Password').fill(given);
  await button(page, 'Create Account').click();
}

export async function submitCode(page: Page, code: string) {
  await field(page, 'Confirmation Code').fill(code);
  await field(page, 'Confirmation Code').press('Enter');
}

export async function askForAddress(page: Page, email: string) {
  await field(page, 'New e-mail address').fill(email);
  await button(page, 'Send code').click();
}

export async function enterCodeFor(page: Page, shop: Shop, email: string, changed: string) {
  await page.goto('/my/security');
  await submitSignIn(page, email);
  await askForAddress(page, changed);
  await field(page, 'Code').fill(await shop.mailedCode(changed));
}

export const subjects = async (shop: Shop, email: string) =>
  (await shop.mail(email)).map(({ subject }) => subject);

export async function expectSignedIn(page: Page, email: string) {
  await expect(page.getByText(`Logged in as ${email}.`)).toBeVisible();
  await expect(widget(page)).toBeHidden();
}

export async function signOut(page: Page) {
  await page.getByRole('main').getByText('Sign out.').click();
  await expect(widget(page).getByRole('tablist')).toBeVisible();
}

/** Asks for another code, and returns it once it has come. */
export async function resendCode(page: Page, shop: Shop, email: string) {
  const before = (await shop.mail(email)).length;
  await button(page, 'Resend Code').click();
  await expect.poll(async () => (await shop.mail(email)).length).toBe(before + 1);
  await expect(field(page, 'Confirmation Code')).toBeEnabled();
  return shop.mailedCode(email);
}

export function storedTokens(page: Page) {
  return page.evaluate(() =>
    Object.keys(localStorage).filter((key) => /Token$|signed-in/.test(key)),
  );
}

/** Takes over one of the user pool's operations for this page. */
export function intercept(page: Page, operation: string, handle: (route: Route) => unknown) {
  return page.route('**/cognito', (route) =>
    route.request().headers()['x-amz-target']?.endsWith(`.${operation}`)
      ? handle(route)
      : route.fallback(),
  );
}

export const cors = { 'access-control-allow-origin': '*' };

/** Answers as a proxy in front of the pool does. */
export const badGateway = (route: Route) =>
  route.fulfill({ status: 502, headers: cors, body: '<html>' });

/** Compares the picture, square by square, with the QR code of the link. */
export async function expectQrCode(picture: Locator, link: string) {
  const { size, data } = create(link).modules;
  const squares = await picture.evaluate(async (image: HTMLImageElement, size) => {
    await image.decode();
    const margin = 4;
    const canvas = new OffscreenCanvas(size, size).getContext('2d');
    if (!canvas) return [];
    canvas.imageSmoothingEnabled = false;
    canvas.drawImage(image, -margin, -margin, size + 2 * margin, size + 2 * margin);
    const reds = canvas.getImageData(0, 0, size, size).data.filter((_, index) => index % 4 === 0);
    return [...reds].map((red) => (red < 128 ? 1 : 0));
  }, size);
  expect(squares.join('')).toBe(data.join(''));
}

/** Lets the pool carry an operation out once, and loses its reply. */
export async function loseReply(page: Page, operation: string) {
  let isLost = false;
  await intercept(page, operation, async (route) => {
    if (isLost) return route.fallback();
    isLost = true;
    await route.fetch();
    await route.abort();
  });
}

export const newPassword = ' a new password ';

export async function fillNewPassword(page: Page, given = newPassword) {
  await field(page, 'New Password').fill(given);
  await field(page, 'Confirm Password').fill(given);
}

export async function askForReset(page: Page, email: string) {
  await button(page, 'Forgot your password?').click();
  await expect(heading(page, 'Reset Password')).toBeVisible();
  await field(page, 'Email').fill(email);
  await button(page, 'Send code').click();
}

export async function openProvider(page: Page, provider = 'Google') {
  await button(page, `Sign In with ${provider}`).click();
  await expect(page.getByRole('heading', { name: `Sign in with ${provider}` })).toBeVisible();
}

export async function answerProvider(page: Page, email: string) {
  await page.getByLabel('E-mail address').fill(email);
  await page.getByRole('button', { name: 'Continue' }).click();
}

export async function continueWith(page: Page, provider: string, email: string) {
  await openProvider(page, provider);
  await answerProvider(page, email);
}
