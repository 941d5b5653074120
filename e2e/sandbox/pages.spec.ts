import { expectAccessible } from '../support/pages';
import { expect, newEmail, test } from '../support/test';

const trainer = { product: 'win-fms-trainer-a322-personal-monthly', quantity: 1 };

test('the demo customer owns a Suite and five seats, with sample builds', async ({
  page,
  startShop,
}) => {
  // The builds would change the download links of the other tests.
  const shop = await startShop();
  await page.goto(shop.sandboxUrl);
  await page.getByRole('button', { name: 'Make a demo customer' }).click();
  const details = page.getByRole('article').filter({ hasText: 'Your demo customer' }).first();
  const [, email] = /E-mail address: (\S+)/.exec(await details.innerText()) ?? [];

  const { idToken: token } = await shop.createUser(email);
  await expect
    .poll(async () => (await shop.api('/api/licences', { token })).licences)
    .toHaveLength(6);
  const [{ download }] = (await shop.api('/api/licences', { token })).licences;
  expect(await (await fetch(download.url)).text()).toContain('Sample build 1.1.0');
});

test('an open inbox shows mail as it arrives', async ({ page, shop }) => {
  const email = newEmail();
  await page.goto(`${shop.sandboxUrl}/inbox?to=${email}`);
  await expect(page.getByText('No mail yet')).toBeVisible();
  const { keys } = await shop.buy(email, [trainer]);
  await expect(page.getByRole('article')).toContainText(keys[0]);
});

test('a refund made on the payments page reaches the shop', async ({ page, shop }) => {
  const { id, token, transactionId } = await shop.buy(newEmail(), [trainer]);
  await page.goto(`${shop.sandboxUrl}/payments`);
  const rowIn = (name: string) =>
    page.getByRole('group', { name }).getByRole('row').filter({ hasText: transactionId });
  await rowIn('Payments').getByText('Refund or dispute').click();
  await rowIn('Payments').getByRole('button', { name: 'Ask for approval' }).click();
  await rowIn('Refunds').getByRole('button', { name: 'Approve' }).click();
  await expect(rowIn('Refunds')).toContainText('approved');
  await expect
    .poll(async () => (await shop.api(`/api/orders/${id}`, { token })).status)
    .toBe('refunded');
});

for (const width of [360, 1280]) {
  test(`the sandbox's pages are accessible at ${width} px`, async ({ page, shop }) => {
    await shop.buy(newEmail(), [trainer]);
    await page.setViewportSize({ width, height: 800 });
    for (const path of ['/', '/inbox', '/payments']) {
      await page.goto(shop.sandboxUrl + path);
      await expectAccessible(page);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
    }
  });
}
