import type { Page } from '@playwright/test';
import { cards, checkoutFrame, payByCard, signIn } from '../support/pages';
import { expect, newEmail, test } from '../support/test';
import {
  addToCart,
  button,
  cartItems,
  expectThanks,
  giveAddress,
  keys,
  monthlyTrainer,
  storeCart,
  suite,
  summary,
} from './steps';

async function openPay(page: Page) {
  await storeCart(page, [{ product: suite, quantity: 1 }]);
  await page.goto('/pay');
}

async function shownTransaction(page: Page) {
  await expect(checkoutFrame(page).getByLabel('Card number')).toBeVisible();
  return String(
    /txn_\w+/.exec(String(await page.getByTitle('Sandbox checkout').getAttribute('src'))),
  );
}

test('two B737 Suites, one with the head-up display, cost 4,000 euros and give two licences @journey', async ({
  page,
  context,
}) => {
  const requested: string[] = [];
  page.on('request', (request) => requested.push(request.url()));
  await addToCart(page, `${suite}/1?addOns=hud`);
  await page.goto(`/buy/${suite}/1`);
  await button(page, 'Checkout').click();
  await expect(summary(page)).toContainText('Due today€4,000.00');
  const placed = page.waitForResponse('/api/orders');
  await giveAddress(page, newEmail());
  const { token } = await (await placed).json();
  await expect(summary(page)).toContainText('Before VAT€4,000.00VAT€760.00Due today€4,760.00');
  await payByCard(page);

  await expectThanks(page);
  const bought = await keys(page).allInnerTexts();
  expect(new Set(bought).size).toBe(2);
  expect(
    (await page.getByRole('main').getByRole('heading', { level: 3 }).allInnerTexts()).sort(),
  ).toEqual(['Aerodeck B737 Suite', 'Aerodeck B737 Suite with Head-up Display']);
  await expect(page.getByRole('link', { name: 'Download the B737 Suite' })).toHaveCount(2);
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await button(page, 'Copy key').first().click();
  await expect(button(page, 'Copied')).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(bought[0]);

  // Opening the confirmation again must not take a later, equal line out of the cart.
  const confirmation = page.url();
  await addToCart(page, `${suite}/1`);
  await page.goto(confirmation);
  await expect(keys(page)).toHaveText(bought);
  await page.goto('/cart');
  await expect(summary(page)).toContainText('Due today€1,500.00');

  expect(requested.filter((url) => url.includes(token))).toEqual([]);
  expect(requested.filter((url) => /\/modules\/(auth|account)\//.test(url))).toEqual([]);
});

test('a cart with a monthly and an annual line is paid in two steps @journey', async ({ page }) => {
  const email = newEmail();
  await storeCart(page, [
    { product: monthlyTrainer, quantity: 2 },
    { product: suite, quantity: 1 },
  ]);
  await page.goto('/cart');
  await expect(summary(page)).toContainText('Due today€1,599.98');
  await button(page, 'Checkout').click();
  await expect(page.getByText('Payment 1 of 2')).toBeVisible();
  await expect(page.getByText('Both payments come to €1,599.98')).toBeVisible();
  await giveAddress(page, email);
  await expect(summary(page)).toContainText('Before VAT€99.98');
  await payByCard(page);
  await expect(keys(page)).toHaveCount(2);

  await page.getByRole('link', { name: 'Pay for the rest' }).click();
  await expect(page.getByText('Payment 2 of 2')).toBeVisible();
  await expect(page.getByLabel('E-mail address')).toHaveValue(email);
  await button(page, 'Continue to payment').click();
  await expect(summary(page)).toContainText('Before VAT€1,500.00');
  await payByCard(page);
  await expect(keys(page)).toHaveCount(3);
  await expect(page.getByRole('main')).toContainText('Paid in all including VAT€1,903.98');
  await page.goto('/cart');
  await expect(page.getByText('Your cart is empty')).toBeVisible();
});

test('a declined card keeps the cart, and another card pays the same order @journey', async ({
  page,
}) => {
  await openPay(page);
  await giveAddress(page, newEmail());
  const transaction = await shownTransaction(page);
  await payByCard(page, cards.declined);
  await expect(checkoutFrame(page).getByText('Your card was declined')).toBeVisible();

  await page.getByRole('link', { name: 'Edit cart' }).click();
  await expect(cartItems(page)).toHaveCount(1);
  await button(page, 'Checkout').click();
  expect(await shownTransaction(page)).toBe(transaction);
  await payByCard(page);
  await expect(keys(page)).toHaveCount(1);
});

test('a double click and a reload make one order', async ({ page }) => {
  let orders = 0;
  page.on('request', (request) => request.url().endsWith('/api/orders') && orders++);
  await openPay(page);
  await page.getByLabel('E-mail address').fill(newEmail());
  await button(page, 'Continue to payment').dblclick();
  const transaction = await shownTransaction(page);
  await page.reload();
  expect(await shownTransaction(page)).toBe(transaction);
  expect(orders).toBe(1);
});

test('an order whose answer was lost is found again, not placed twice', async ({
  page,
  allowErrors,
}) => {
  allowErrors(/ERR_FAILED.*\/api\/orders/);
  let lost;
  await page.route(
    '/api/orders',
    async (route) => {
      lost = (await (await route.fetch()).json()).transactionId;
      await route.abort();
    },
    { times: 1 },
  );
  await openPay(page);
  await giveAddress(page, newEmail());
  await expect(page.getByRole('main').getByRole('alert')).toContainText('could not be reached');
  await page.reload();
  await button(page, 'Continue to payment').click();
  expect(await shownTransaction(page)).toBe(lost);
});

test('a mistyped address is refused or corrected, and the keys go to the corrected one', async ({
  page,
}) => {
  const email = newEmail();
  await openPay(page);
  await giveAddress(page, 'pilot@example');
  await expect(page.getByText('Enter an address such as')).toBeVisible();
  await giveAddress(page, newEmail('mistyped'));
  await button(page, 'Change e-mail address').click();
  await expect(page.getByRole('textbox', { name: 'E-mail address' })).toBeFocused();
  await giveAddress(page, email);
  await payByCard(page);
  await expect(page.getByText(`confirmation to ${email}`)).toBeVisible();
});

test('a payment that the page never heard of leads to its keys, not to a second order', async ({
  page,
  shop,
}) => {
  await openPay(page);
  await giveAddress(page, newEmail());
  await shop.pay(await shownTransaction(page));
  await page.reload();
  await expectThanks(page);
  await page.goto('/cart');
  await expect(page.getByText('Your cart is empty')).toBeVisible();
});

test('a change of the cart in another tab neither disturbs the payment nor gets lost', async ({
  page,
  context,
}) => {
  await openPay(page);
  await giveAddress(page, newEmail());
  await shownTransaction(page);
  await addToCart(await context.newPage(), `${suite}/2`);
  await expect(summary(page)).toContainText('1 × Aerodeck B737 Suite');
  await payByCard(page);
  await expect(page.getByText('not paid yet: €3,000.00')).toBeVisible();
});

test('a card form that does not load says so and offers a reload', async ({
  page,
  allowErrors,
}) => {
  allowErrors(/ERR_FAILED/);
  await page.clock.install();
  await page.route(/\/checkout\/txn_/, (route) => route.abort(), { times: 1 });
  await openPay(page);
  await giveAddress(page, newEmail());
  await page.getByTitle('Sandbox checkout').waitFor({ state: 'attached' });
  await page.clock.fastForward(30_000);
  await expect(page.getByText('The payment form could not be opened')).toBeVisible();
  await page.getByRole('link', { name: 'Reload this page' }).click();
  await expect(checkoutFrame(page).getByLabel('Card number')).toBeVisible();
});

test("Paddle's e-mailed link opens its transaction and leaves the cart alone", async ({
  page,
  shop,
}) => {
  const placed = await shop.order(newEmail(), [{ product: monthlyTrainer, quantity: 1 }]);
  await storeCart(page, [{ product: suite, quantity: 1 }]);
  await page.goto(`/pay?_ptxn=${placed.transactionId}&next=//elsewhere.example`);
  await expect(summary(page)).toContainText('Before VAT€49.99');
  await payByCard(page);
  await expect(page.getByRole('link', { name: 'Continue to my account' })).toHaveAttribute(
    'href',
    '/my',
  );
  expect((await shop.fulfilled(placed)).keys).toHaveLength(1);
  await page.goto('/cart');
  await expect(cartItems(page)).toHaveCount(1);
});

test('a line for an owned licence is paid by its signed-in owner', async ({ page, shop }) => {
  const user = await shop.createUser();
  await shop.buy(user.email, [{ product: suite, quantity: 1 }]);
  const owned = async () => (await shop.api('/api/licences', { token: user.idToken })).licences;
  await storeCart(page, [{ product: 'hud', quantity: 1, licenceIds: [(await owned())[0].id] }]);
  await page.goto('/pay');
  await page.getByRole('main').getByRole('link', { name: 'Sign in' }).click();
  await signIn(page, user);

  await expect(page.getByLabel('E-mail address')).toHaveValue(user.email);
  await button(page, 'Continue to payment').click();
  await payByCard(page);
  await expectThanks(page);
  expect(await owned()).toMatchObject([{ addOns: ['hud'] }]);
});

test('while Paddle is down the buyer is told and keeps the cart, and can pay afterwards', async ({
  page,
  shop,
  allowErrors,
}) => {
  allowErrors(/503.*\/api\/orders/);
  await openPay(page);
  await shop.control('faults', { service: 'paddle', mode: 'down' });
  try {
    await giveAddress(page, newEmail());
    await expect(page.getByRole('main').getByRole('alert')).toContainText(
      'Your order could not be placed',
    );
  } finally {
    await shop.control('faults', { service: 'paddle', mode: 'normal' });
  }
  await button(page, 'Continue to payment').click();
  await payByCard(page);
  await expect(keys(page)).toHaveCount(1);
});
