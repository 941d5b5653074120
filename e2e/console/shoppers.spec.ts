import { openAs, openSection, suite } from '../account/steps';
import { interactive } from '../support/pages';
import { expect, test } from '../support/test';

test('a shopper who buys and signs in downloads nothing of the console', async ({ page, shop }) => {
  const requested: string[] = [];
  page.on('request', (request) => requested.push(request.url()));
  const user = await shop.createUser();
  const { keys } = await shop.buy(user.email, [suite]);

  await page.goto('/buy-aerodeck-suite');
  await interactive(page);
  await page.getByRole('button', { name: 'Continue' }).click();
  await page.getByRole('button', { name: 'Checkout' }).click();
  await expect(page.getByLabel('E-mail address')).toBeVisible();
  await page.waitForLoadState('networkidle');
  await openAs(page, '/my', user);
  await openSection(page, 'Licences');
  await expect(page.getByText(keys[0])).toBeVisible();

  expect(requested.filter((url) => url.includes('/modules/account/'))).not.toEqual([]);
  expect(requested.filter((url) => url.includes('console'))).toEqual([]);
  await expect(page.locator('a[href*=console]')).toHaveCount(0);
});
