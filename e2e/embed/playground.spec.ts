import { expectAccessible } from '../support/pages';
import { button, expect, radio, test } from './hosts';

test('the playground shows a design live, and its snippet works on another site', async ({
  page,
  context,
  serve,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.goto('/demo');
  await page.getByRole('link', { name: 'Embedding playground' }).click();
  const preview = page.getByTitle('Preview').contentFrame();
  await expect(radio(preview, 'B738')).toBeChecked();
  await expectAccessible(page);

  await radio(page, 'suite').check();
  await page.getByRole('textbox', { name: 'quantity' }).fill('"x');
  await expect(page.getByRole('log')).toContainText('bad-attribute');
  await page.getByRole('textbox', { name: 'quantity' }).fill('4');
  await page.getByLabel('Accent', { exact: true }).fill('#aa0044');
  await expect(button(preview, 'Continue')).toHaveCSS('background-color', 'rgb(170, 0, 68)');

  await page.getByRole('textbox', { name: 'partner' }).fill('sim-shop');
  await expect(page.getByText('partner="sim-shop"')).toBeVisible();
  const latestCall = page.getByRole('status', { name: 'Latest call' });
  await button(page, 'checkout()').click();
  await expect(latestCall).toContainText('The cart holds nothing to pay for.');
  await button(page, 'addLine()').click();
  await expect(latestCall).toContainText('"count":1');
  await expect(page.getByRole('log')).toContainText('aerodeck-cart-change');

  await button(page, 'Copy snippet').click();
  await expect(page.getByText('Copied.')).toBeVisible();
  const snippet = await page.evaluate(() => navigator.clipboard.readText());
  await page.goto(await serve({ '/': `<link rel="icon" href="data:,">${snippet}` }));
  await expect(page.getByLabel('Quantity', { exact: true })).toHaveValue('4');
  await expect(button(page, 'Continue')).toHaveCSS('background-color', 'rgb(170, 0, 68)');
});
