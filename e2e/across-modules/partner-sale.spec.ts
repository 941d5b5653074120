import { admin, openConsole } from '../console/steps';
import { button, expect, suite, test } from '../embed/hosts';
import { payByCard } from '../support/pages';
import { newEmail } from '../support/test';

test('a partner’s own button sells a Suite with a code, the console credits it, and a refund takes it off', async ({
  page,
  shop,
  openHost,
  events,
}) => {
  const email = newEmail();
  await admin(shop, 'partners', { code: 'alpine', name: 'Alpine Flight School' });
  await admin(shop, 'codes', { code: 'ALPINE10', percent: 10 });
  const buy = `shop.addLine({ product: '${suite}', quantity: 1 }); shop.checkout()`;
  await openHost(`<button onclick="${buy}">Buy a Suite</button><div style="height:4000px"></div>
    <aerodeck-cart id="shop" partner="alpine" code="ALPINE10" email="${email}"></aerodeck-cart>`);
  await page.locator('aerodeck-cart:defined').waitFor();

  await button(page, 'Buy a Suite').click();
  await expect(page.getByRole('region', { name: 'Summary' })).toContainText('€1,350');
  await expect(page.getByLabel('E-mail address')).toHaveValue(email);
  const placing = page.waitForResponse('**/api/orders');
  await button(page, 'Continue to payment').click();
  const placed = await (await placing).json();
  await payByCard(page);
  await expect(page.locator('[part=licence-key] code')).toBeVisible();

  await page.getByRole('link', { name: /^Return to/ }).click();
  const lines = [{ product: suite, quantity: 1 }];
  await expect
    .poll(() => events('purchase'))
    .toEqual([{ from: 'aerodeck-cart', orderId: placed.id, lines, total: 135_000 }]);

  await openConsole(page, shop, 'owner', '/partners/alpine');
  const order = page.getByRole('row').filter({ hasText: email });
  await expect(order).toContainText('ALPINE10');
  await expect(page.getByRole('definition')).toHaveText(['1', /^€1,350(\.00)?$/]);

  await shop.refund(placed.transactionId);
  const read = () => shop.api(`/api/orders/${placed.id}`, { token: placed.token });
  await expect.poll(async () => (await read()).status).toBe('refunded');
  await page.reload();
  await expect(order).toContainText('Taken back in full');
  await expect(page.getByRole('definition')).toHaveText(['0', /^€0(\.00)?$/]);
});
