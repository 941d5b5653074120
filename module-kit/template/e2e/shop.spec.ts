import { expect, test } from '@aerodeck/module-kit/browser';

test('the link in the header opens the page', async ({ page }) => {
  await page.goto('/');
  await page.getByRole('banner').getByRole('link', { name: 'My module', exact: true }).click();
  await expect(page).toHaveURL('/my-module');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('My module');
});

test('the card in the account counts what the customer bought', async ({ page, shop, signIn }) => {
  const { email } = await shop.createUser();
  await shop.buy(email, [{ product: 'aerodeck-suite-b737-annual', quantity: 2 }]);
  await signIn(email);
  const card = page.getByRole('region', { name: 'My module', exact: true });
  await expect(card).toContainText('You have 2 licences.');
});
