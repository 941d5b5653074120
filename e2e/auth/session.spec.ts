import type { Page, Route } from '@playwright/test';
import { expect, test } from '../support/test';
import {
  badGateway,
  cors,
  expectSignedIn,
  intercept,
  putUser,
  refusal,
  signOut,
  storedTokens,
  storeSession,
  submitSignIn,
  widget,
} from './steps';

const suite = [{ product: 'aerodeck-suite-b737-annual', quantity: 1 }];
const refresh = 'GetTokensFromRefreshToken';

let email: string;

test.beforeEach(async ({ page, shop, allowErrors }) => {
  allowErrors(refusal);
  email = await storeSession(page, shop);
});

async function openSignedIn(page: Page) {
  await page.goto('/extend-support-subscription');
  await expectSignedIn(page, email);
}

/** Amplify adds this drift to the clock, so its next call finds the tokens expired. */
function expireTokens(page: Page) {
  return page.evaluate(() => {
    const key = Object.keys(localStorage).find((name) => name.endsWith('.clockDrift'));
    localStorage.setItem(String(key), String(2 * 3_600_000));
  });
}

function storedIdToken(page: Page) {
  return page.evaluate(
    () => Object.entries(localStorage).find(([key]) => key.endsWith('.idToken'))?.[1],
  );
}

/** Holds back the first answer to an operation until the returned function is called. */
async function holdAnswer(page: Page, operation: string) {
  let held: Route | undefined;
  await intercept(page, operation, (route) => (held ? route.fallback() : (held = route)));
  return async () => {
    await expect.poll(() => held).toBeDefined();
    const route = held as Route;
    const response = await route.fetch();
    return async () => {
      const finished = page.waitForEvent('requestfinished', (one) => one === route.request());
      await route.fulfill({ response });
      await finished;
    };
  };
}

test('expired tokens are refreshed unseen', async ({ page }) => {
  const before = await storedIdToken(page);
  await expireTokens(page);
  await page.goto('/licenses');
  await expect(page.getByText('No licences yet')).toBeVisible();
  expect(await storedIdToken(page)).not.toBe(before);
});

for (const [action, expired, message] of [
  ['revoke-sessions', false, 'Access Token has been revoked'],
  ['revoke-sessions', true, 'Refresh Token has been revoked'],
  ['expire-sessions', true, 'Refresh Token has expired'],
  ['disable', false, 'User is disabled.'],
  ['delete', true, 'User does not exist.'],
  ['require-reset', false, 'Password reset required for the user'],
] as const) {
  test(`"${message}" signs the customer out`, async ({ page, shop }) => {
    await putUser(shop, email, action);
    if (expired) await expireTokens(page);
    await page.goto('/licenses');
    await expect(widget(page)).toContainText(`You have been signed out.${message}`);
    expect(await storedTokens(page)).toEqual([]);
  });
}

const faults: Record<string, (route: Route) => Promise<void>> = {
  'a network fault': (route) => route.abort(),
  'a 500': (route) =>
    route.fulfill({ status: 500, headers: cors, json: { __type: 'InternalErrorException' } }),
  'a proxy’s error page': badGateway,
};

for (const [name, fail] of Object.entries(faults)) {
  test(`${name} during a refresh leaves the customer signed in`, async ({ page, allowErrors }) => {
    allowErrors(/Failed to load resource.*\/cognito/);
    await expireTokens(page);
    await intercept(page, refresh, fail);
    await page.goto('/licenses');
    const failure = page.getByRole('alert').filter({ hasText: 'load your licences' });
    await expect(failure).toBeVisible();
    await page.unrouteAll();
    await failure.getByRole('button', { name: 'Try again' }).click();
    await expect(page.getByText('No licences yet')).toBeVisible();
  });
}

test('signing out revokes the session at the pool', async ({ page }) => {
  await openSignedIn(page);
  const stored = await page.evaluate(() => ({ ...localStorage }));
  const revoked = page.waitForResponse('**/cognito');
  await signOut(page);
  await revoked;
  expect(await storedTokens(page)).toEqual([]);

  await page.evaluate((copy) => Object.assign(localStorage, copy) && undefined, stored);
  await page.reload();
  await expect(widget(page)).toContainText('Access Token has been revoked');
});

test('a pool that never answers cannot keep the customer signed in', async ({ page }) => {
  await openSignedIn(page);
  await intercept(page, 'RevokeToken', () => {});
  await signOut(page);
  expect(await storedTokens(page)).toEqual([]);
  await expect(widget(page)).toContainText('Signout timeout fail');
});

test('a refresh that answers late does not bring back the previous customer', async ({
  page,
  shop,
}) => {
  await openSignedIn(page);
  const next = await shop.createUser();
  const fetchAnswer = await holdAnswer(page, refresh);
  await expireTokens(page);
  await page.reload();
  const deliver = await fetchAnswer();

  await signOut(page);
  await page.getByRole('tab', { name: 'Sign In' }).click();
  await submitSignIn(page, next.email);
  await expectSignedIn(page, next.email);
  await deliver();
  await page.reload();
  await expectSignedIn(page, next.email);
});

test('two tabs follow each other, and the second customer sees nothing of the first', async ({
  page,
  context,
  shop,
}) => {
  await openSignedIn(page);
  const second = await shop.createUser();
  const [firstKey] = (await shop.buy(email, suite)).keys;
  const [secondKey] = (await shop.buy(second.email, suite)).keys;
  const tab = await context.newPage();
  await tab.goto('/licenses');
  await expect(tab.getByText(firstKey)).toBeVisible();

  await signOut(page);
  await expect(widget(tab)).toBeVisible();
  await tab.evaluate((key) => {
    const check = () => document.body.textContent?.includes(key) && console.error('Saw the key');
    new MutationObserver(check).observe(document.body, { childList: true, subtree: true });
    check();
  }, firstKey);

  await page.getByRole('tab', { name: 'Sign In' }).click();
  await submitSignIn(page, second.email);
  await expect(tab.getByText(secondKey)).toBeVisible();
  expect(await tab.evaluate(() => JSON.stringify(localStorage))).not.toContain(email);

  await tab.evaluate(() => localStorage.clear());
  await expect(widget(page)).toBeVisible();
});
