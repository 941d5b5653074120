import path from 'node:path';
import { openAs } from '../account/steps';
import {
  button,
  checkOut,
  giveAddress,
  openCardForm,
  priceBlock,
  suite,
  summary,
} from '../catalogue/steps';
import { runCommand, temporaryFolder } from '../support/command';
import { expect, newEmail, test } from '../support/test';
import { editJson } from './own-folder';

test('shoppers and owners are told plainly what has changed in the catalogue', async ({
  page,
  startShop,
  allowErrors,
}) => {
  allowErrors(/status of 400.*api\/orders/);
  const dir = path.join(temporaryFolder(), 'shop');
  await runCommand(['init', dir, '--name', 'Aerodeck']);
  const shop = await startShop({ SHOP_DIR: dir });
  const owner = await shop.createUser();
  const b38m = 'aerodeck-suite-b38m-annual';
  await shop.buy(owner.email, [{ product: b38m, quantity: 1 }]);
  const subscriptions = await shop.api('/api/subscriptions', { token: owner.idToken });
  const stop = `/api/subscriptions/${subscriptions.subscriptions[0].id}/stop`;
  await shop.api(stop, { method: 'POST', token: owner.idToken });
  await page.goto(`${shop.url}/buy/${b38m}/1`);
  await checkOut(page);

  editJson(dir, 'catalogue.json', (file) => {
    const withdrawn = /^aerodeck-suite-b38m|trainer-b38m|extension-b38m-monthly/;
    file.products = file.products.filter(({ key }) => !withdrawn.test(key));
  });
  await shop.restart();
  await giveAddress(page, newEmail());
  await expect(page.getByText('Something in it is no longer on sale.')).toBeVisible();
  await page.evaluate(() => localStorage.clear());

  await page.goto(`${shop.url}/buy-fms-trainer/B38M`);
  await expect(priceBlock(page)).toHaveText('The B38M trainer is not on sale at the moment.');
  await page.getByRole('radio', { name: 'A322' }).check();
  await expect(priceBlock(page)).toHaveText('Make all four choices to see the price.');

  await page.goto(`${shop.url}/buy/${suite}/1`);
  await checkOut(page);
  editJson(dir, 'catalogue.json', ({ products }) => {
    products.find(({ key }) => key === suite).items[0].amount = 190_000;
  });
  await shop.restart();
  await openCardForm(page);
  await expect(summary(page)).toContainText('The price has changed');
  await expect(summary(page)).toContainText('€1,900.00');
  await expect(summary(page)).not.toContainText('€1,500.00');

  await openAs(page, `${shop.url}/buy-suite-nc-support-extension`, owner);
  await expect(button(page, 'Checkout')).toBeEnabled();
  await expect(summary(page)).toContainText('€120.00');
  await page.getByRole('radio', { name: 'Monthly' }).check();
  await expect(page.getByText('This subscription is not on sale')).toBeVisible();
});
