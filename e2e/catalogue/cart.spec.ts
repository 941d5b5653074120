import { payByCard, signIn } from '../support/pages';
import { expect, newEmail, test } from '../support/test';
import {
  addToCart,
  button,
  cartItems,
  checkOut,
  expectThanks,
  giveAddress,
  keys,
  monthlyTrainer,
  openCardForm,
  storeCart,
  suite,
  summary,
} from './steps';

test('the cart survives a reload and follows another tab @journey', async ({ page, context }) => {
  await addToCart(page, `${monthlyTrainer}/9`);
  await page.goto('/cart');
  await expect(summary(page)).toContainText('Due today€449.91');

  const other = await context.newPage();
  await other.goto('/cart');
  await other.getByRole('button', { name: /^Increase quantity/ }).click();
  await expect(summary(page)).toContainText('Due today€450.00');
  await other.getByRole('button', { name: /^Remove/ }).click();
  await expect(page.getByText('Your cart is empty')).toBeVisible();
});

test('a quantity above the limit says so, and the cart stops at the limit', async ({ page }) => {
  await storeCart(page, [{ product: monthlyTrainer, quantity: 2 }]);
  await page.goto('/cart');
  const quantity = page.getByRole('textbox', { name: /^Quantity/ });
  await quantity.fill('6000');
  await expect(page.getByText('The limit is 5,000.')).toBeVisible();
  await quantity.blur();
  await expect(quantity).toHaveValue('5000');
});

test('corrupt storage reads as an empty cart that works', async ({ page }) => {
  await storeCart(page, '{"lines":[{"product":');
  await page.goto('/cart');
  await expect(page.getByText('Your cart is empty')).toBeVisible();
  await addToCart(page, `${suite}/1`);
  await page.goto('/cart');
  await expect(cartItems(page)).toHaveCount(1);
});

test('lines that cannot be sold are named, and the rest is bought without them', async ({
  page,
}) => {
  await storeCart(page, [
    { product: 'aerodeck-suite-dc3-annual', quantity: 1 },
    { product: 'suite-nc-support-extension-b737-annual', quantity: 1 },
    { product: suite, quantity: 1 },
  ]);
  await page.goto('/cart');
  await expect(page.getByText('is no longer on sale')).toHaveCount(2);
  await button(page, 'Remove aerodeck-suite-dc3-annual').click();
  await expect(page.getByText('is no longer on sale')).toHaveCount(1);

  await button(page, 'Checkout').click();
  await giveAddress(page, newEmail());
  await expect(summary(page)).toContainText('Before VAT€1,500.00');
});

test('with storage blocked, a purchase works and its confirmation survives a reload', async ({
  page,
}) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Access is denied.', 'SecurityError');
      },
    }),
  );
  await page.goto(`/buy/${suite}/1`);
  await button(page, 'Checkout').click();
  await giveAddress(page, newEmail());
  await payByCard(page);
  await expectThanks(page);
  const key = await keys(page).innerText();

  await page.reload();
  await expect(keys(page)).toHaveText([key]);
  expect(new URL(page.url()).search).toBe('');
});

test('with storage full, the cart survives a reload', async ({ page }) => {
  await page.goto('/about');
  await page.evaluate(() => {
    for (let size = 2 ** 22, count = 0; size >= 1;) {
      try {
        localStorage.setItem(String(count++), 'x'.repeat(size));
      } catch {
        size /= 2;
      }
    }
  });
  await addToCart(page, `${suite}/2`);
  await page.goto('/cart');
  await expect(summary(page)).toContainText('Due today€3,000.00');
  expect(await page.evaluate(() => localStorage.getItem('aerodeck.cart'))).toBeNull();
});

test('a line for the licence of someone who has left is marked, and the next person can pay', async ({
  page,
  shop,
  allowErrors,
}) => {
  allowErrors(/404.*\/api\/licence-quotes/);
  const [first, next] = [await shop.createUser(), await shop.createUser()];
  await shop.buy(first.email, [{ product: suite, quantity: 1 }]);
  const { licences } = await shop.api('/api/licences', { token: first.idToken });
  await storeCart(page, [
    { product: 'hud', quantity: 1, licenceIds: [licences[0].id] },
    { product: suite, quantity: 1 },
  ]);
  await page.goto('/cart');
  await expect(page.getByText('is for licences whose owner is not signed in')).toBeVisible();
  await expect(summary(page)).toContainText('Due today€1,500.00');
  await page.getByRole('main').getByRole('link', { name: 'Sign in' }).click();
  await signIn(page, next);
  await expect(page.getByText('is for licences of another account')).toBeVisible();
  await checkOut(page);
  await openCardForm(page, next.email);
  await expect(summary(page)).toContainText('Before VAT€1,500.00');
  const requoted = page.waitForResponse('**/api/licence-quotes');
  await payByCard(page);
  await expect(keys(page)).toHaveCount(1);
  await requoted;
  await expect(page.getByText('There is more in your cart')).toBeHidden();
});
