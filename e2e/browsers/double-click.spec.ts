import type { Locator } from '@playwright/test';
import { openAs, seats } from '../account/steps';
import { button, cartItems, storeCart } from '../catalogue/steps';
import { expect, test, trainer } from '../embed/hosts';

/** Clicks twice in one spot. What `between` waits for has happened by the second click. */
async function doubleClick(control: Locator, between: () => Promise<unknown>) {
  const { mouse } = control.page();
  await control.click();
  await between();
  await mouse.down({ clickCount: 2 });
  await mouse.up({ clickCount: 2 });
}

/** Puts the control under the pointer, as some screen's layout would. */
async function coverScreenWith(control: Locator) {
  await control.evaluate(({ style }) => {
    style.cssText = 'position:fixed;inset:-200vh -200vw;width:auto;height:auto;z-index:9';
  });
}

const lines = ['a322', 'b738', 'b38m'].map((aircraft) => ({
  product: `win-fms-trainer-${aircraft}-personal-monthly`,
  quantity: 1,
}));

test('a double click on Remove removes one line, and a new click the next', async ({ page }) => {
  await storeCart(page, lines);
  await page.goto('/cart');
  const remove = page.getByRole('button', { name: /^Remove/ });
  await remove.first().dblclick();
  await expect(remove).toHaveCount(2);
  await remove.first().click();
  await expect(remove).toHaveCount(1);
});

test('quick clicks on plus all count', async ({ page }) => {
  await storeCart(page, lines.slice(0, 1));
  await page.goto('/cart');
  await page.getByRole('button', { name: /^Increase quantity/ }).click({ clickCount: 4 });
  await expect(cartItems(page).getByRole('textbox')).toHaveValue('5');
});

test('quick taps on two neighbours both count', async ({ page }) => {
  await page.goto('/buy-fms-trainer/B738?platform=ios');
  await expect(page.getByRole('radio', { name: 'iOS' })).toBeChecked();
  const annual = page.getByRole('radio', { name: 'Annual' });
  await doubleClick(page.getByRole('radio', { name: 'Monthly' }), () => annual.hover());
  await expect(annual).toBeChecked();
});

test('a double click on an element’s Continue does not press Checkout', async ({
  page,
  openHost,
  events,
}) => {
  await openHost(trainer);
  await doubleClick(button(page, 'Continue'), () => coverScreenWith(button(page, 'Checkout')));
  expect(await events('checkout')).toEqual([]);
  await expect(button(page, 'Checkout')).not.toBeFocused();
});

test('a double click that opens a dialog does not confirm it', async ({ page, shop }) => {
  const user = await shop.createUser();
  await shop.buy(user.email, [seats(1)]);
  await openAs(page, '/subscriptions', user);
  const confirm = page.getByRole('dialog').getByRole('button', { name: 'Cancel subscription' });
  await doubleClick(button(page, 'Cancel subscription'), async () => {
    await expect(confirm).toBeEnabled();
    await coverScreenWith(confirm);
  });
  await expect(button(page, 'Go back')).toBeEnabled();
  await page.keyboard.press('Escape');
  await page.reload();
  await expect(page.getByText('Active', { exact: true })).toBeVisible();
});
