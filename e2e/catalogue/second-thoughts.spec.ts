import { checkoutFrame, interactive } from '../support/pages';
import { expect, newEmail, test } from '../support/test';
import { addToCart, button, choose, giveAddress, monthlyTrainer, suite, summary } from './steps';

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
  const placed = page.waitForResponse('**/api/orders');
  await giveAddress(page, newEmail());
  const order = await (await placed).json();
  await expect(checkoutFrame(page).getByLabel('Card number')).toBeVisible();
  await page.goto('/buy/ios-fms-trainer-a322-personal-annual/1');
  await shop.pay(order.transactionId);
  await shop.fulfilled(order);

  await button(page, 'Checkout').click();
  await expect(page.getByText('An earlier payment went through')).toBeVisible();
  await expect(summary(page)).toContainText('€499.00');
  await expect(summary(page)).not.toContainText('Suite');
});
