import { cards, checkoutFrame, interactive, payByCard } from '../support/pages';
import { expect, newEmail, test } from '../support/test';
import {
  addToCart,
  button,
  cartItems,
  checkOut,
  choose,
  expectThanks,
  giveAddress,
  heading,
  keys,
  monthlyTrainer,
  openCardForm,
  storeCart,
  suite,
  summary,
} from './steps';

const hud = (page) => page.getByRole('checkbox', { name: /Head-up Display/ });

test('a new visit to a configurator follows its address, not the last choice', async ({ page }) => {
  await page.goto('/');
  await interactive(page);
  const openB737 = () => page.getByRole('link', { name: /B737 Suite/ }).click();
  await openB737();
  await choose(page, 'A320');
  await page.getByRole('link', { name: 'Aerodeck', exact: true }).click();
  await openB737();
  await expect(page.getByRole('radio', { name: 'B737' })).toBeChecked();
});

test('going back for fewer seats pays for fewer seats', async ({ page }) => {
  await addToCart(page, `${monthlyTrainer}/10`);
  await page.goto(`/buy/${monthlyTrainer}/2`);
  await button(page, 'Checkout').click();
  await expect(page.getByLabel('E-mail address')).toBeVisible();
  await expect(summary(page)).toContainText('€99.98');
});

test('lines that were paid without their confirmation page are not sold again', async ({
  page,
  shop,
}) => {
  await page.goto(`/buy/${suite}/1`);
  await button(page, 'Checkout').click();
  const order = await openCardForm(page);
  await page.goto('/buy/ios-fms-trainer-a322-personal-annual/1');
  await shop.pay(order.transactionId);
  await shop.fulfilled(order);

  await button(page, 'Checkout').click();
  await expect(page.getByText('An earlier payment went through')).toBeVisible();
  await expect(summary(page)).toContainText('€499.00');
  await expect(summary(page)).not.toContainText('Suite');
});

test('a declined card, Back, reload and Back again still buy one Suite with its add-on', async ({
  page,
}) => {
  await page.goto('/buy-aerodeck-suite/B737');
  await hud(page).check();
  await button(page, 'Continue').click();
  await checkOut(page);
  await openCardForm(page);
  await payByCard(page, cards.declined);
  await expect(checkoutFrame(page).getByText('Your card was declined')).toBeVisible();
  await page.goBack();
  await page.reload();
  await page.goBack();
  await expect(hud(page)).toBeChecked();
  await button(page, 'Continue').click();
  await checkOut(page);
  await expect(summary(page)).toContainText('Due today€2,975.00');
  await payByCard(page);
  await expect(keys(page)).toHaveCount(1);
});

test('a changed selection says that it replaces the one that it came from, and does', async ({
  page,
}) => {
  await page.goto('/buy-aerodeck-suite/B737');
  await button(page, 'Continue').click();
  await checkOut(page);
  await page.goBack();
  await page.getByRole('link', { name: 'Change selection' }).click();
  await hud(page).check();
  await button(page, 'Continue').click();
  await expect(summary(page)).toContainText('This replaces 1 × Aerodeck B737 Suite in your cart.');
  await page.getByLabel('Keep both').check();
  await expect(summary(page)).toContainText('Due today€4,000.00');
  await page.getByLabel('Keep both').uncheck();
  await expect(summary(page)).toContainText('Due today€2,500.00');
  await checkOut(page);
  await expect(summary(page)).toContainText('Due today€2,500.00');
});

test('a trainer that is changed from monthly to annual takes one payment', async ({ page }) => {
  await page.goto(`/buy/${monthlyTrainer}/1`);
  await checkOut(page);
  await page.goBack();
  await page.getByRole('link', { name: 'Change selection' }).click();
  await choose(page, 'Annual');
  await button(page, 'Continue').click();
  await checkOut(page);
  await expect(summary(page)).toContainText('Due today€499.00');
  await expect(page.getByText('Payment 1 of 2')).toBeHidden();
});

test('the amount beside Checkout includes the other lines of the cart', async ({ page }) => {
  await storeCart(page, [{ product: suite, quantity: 1, addOns: ['hud'] }]);
  await page.goto(`/buy/${suite}/1`);
  await expect(summary(page)).toContainText('Due today€4,000.00');
  await checkOut(page);
  await expect(summary(page)).toContainText('Due today€4,000.00');
});

test('a double click adds 12 seats once, and 3 more stay 15 at the checkout', async ({ page }) => {
  await page.goto(`/buy/${monthlyTrainer}/12`);
  await button(page, 'Add to cart').dblclick();
  await expect(page.getByRole('link', { name: 'Cart, 12 items' })).toBeVisible();
  await addToCart(page, `${monthlyTrainer}/3`);
  await checkOut(page);
  await expect(summary(page)).toContainText('15 × Windows FMS Trainer');
});

test('a double click on Remove takes one line, which can be put back', async ({ page }) => {
  const products = ['a322', 'b738', 'b38m'].map(
    (type) => `ios-fms-trainer-${type}-personal-annual`,
  );
  await storeCart(
    page,
    products.map((product) => ({ product, quantity: 2 })),
  );
  await page.goto('/cart');
  await page
    .getByRole('button', { name: /^Remove/ })
    .first()
    .dblclick();
  await expect(page.getByRole('link', { name: 'Cart, 4 items' })).toBeVisible();
  await expect(cartItems(page)).toHaveCount(2);
  await page.keyboard.press('Tab');
  await expect(button(page, 'Put it back')).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(page.getByRole('link', { name: 'Cart, 6 items' })).toBeVisible();
});

test('Back from the confirmation says that this was just bought, and links the order', async ({
  page,
}) => {
  await page.goto(`/buy/${suite}/1`);
  await checkOut(page);
  await openCardForm(page);
  await payByCard(page);
  await expectThanks(page);
  await page.goBack();
  await expect(page.getByText('You have just bought this.')).toBeVisible();
  await page.getByRole('link', { name: 'See your order' }).click();
  await expect(keys(page)).toHaveCount(1);
});

test('an order that another tab replaced cannot be paid', async ({ page, context, shop }) => {
  await storeCart(page, [{ product: suite, quantity: 1 }]);
  await page.goto('/pay');
  const replaced = await openCardForm(page);
  const other = await context.newPage();
  await other.goto('/pay');
  await button(other, 'Change e-mail address').click();
  await openCardForm(other);
  await expect(page.getByText('This order was replaced')).toBeVisible();
  await expect(page.getByTitle('Sandbox checkout')).toBeHidden();
  await expect(shop.pay(replaced.transactionId)).rejects.toThrow();
  await payByCard(other);
  await expect(keys(other)).toHaveCount(1);
});

test('a payment in one tab leads the other from the card form to the keys', async ({
  page,
  context,
}) => {
  await storeCart(page, [{ product: suite, quantity: 1 }]);
  await page.goto('/pay');
  await openCardForm(page);
  const other = await context.newPage();
  await other.goto('/pay');
  await payByCard(other);
  await expect(keys(page)).toHaveText([await keys(other).innerText()]);
});

test('while an earlier payment cannot be looked up, the page claims nothing and orders nothing', async ({
  page,
  shop,
  allowErrors,
}) => {
  allowErrors(/ERR_FAILED.*\/api\/orders/);
  await storeCart(page, [{ product: suite, quantity: 1 }]);
  await page.goto('/pay');
  const order = await openCardForm(page);
  await page.goto('/about');
  await shop.pay(order.transactionId);
  await page.route('**/api/orders/**', (route) => route.abort());
  await page.goto('/pay');
  await expect(page.getByText('We cannot tell yet whether you have paid')).toBeVisible();
  await expect(page.getByRole('main')).not.toContainText(/charged/);

  await page.unroute('**/api/orders/**');
  await giveAddress(page, newEmail());
  await expect(heading(page)).toHaveText('Thank you for your order');
  await expect(page).toHaveURL(`/order/${order.id}`);
});
