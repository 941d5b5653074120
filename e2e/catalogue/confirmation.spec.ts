import { readFile } from 'node:fs/promises';
import { expectAccessible, payByCard } from '../support/pages';
import { expect, test } from '../support/test';
import {
  button,
  checkOut,
  expectThanks,
  heading,
  keys,
  monthlyTrainer,
  openCardForm,
  storeCart,
  suite,
} from './steps';

test.use({
  viewport: { width: 360, height: 640 },
  permissions: ['clipboard-read', 'clipboard-write'],
});

test('on a phone each step starts at its heading, and twelve keys come as one list with a receipt', async ({
  page,
}) => {
  await page.goto(`/buy/${monthlyTrainer}/12`);
  await checkOut(page);
  await expect(heading(page)).toBeFocused();
  await openCardForm(page);
  await page.keyboard.press('Tab');
  await expect(button(page, 'Change e-mail address')).toBeFocused();
  await payByCard(page);
  await expectThanks(page);
  await expect(heading(page)).toBeFocused();
  expect(await page.evaluate(() => scrollY)).toBe(0);

  const details = page.getByRole('region', { name: 'Order details' });
  await expect(details).toContainText('€540.00VAT€102.60Paid€642.60');
  await expect(details).toContainText(/Renews on \d+ \w+ \d{4}.*€540.00 per month/);
  await expect(page.getByRole('list', { name: /^Keys for/ }).getByRole('listitem')).toHaveCount(12);
  await expectAccessible(page);

  const shown = await keys(page).allInnerTexts();
  const firstColumn = (text) =>
    text
      .trim()
      .split('\n')
      .map((row) => row.split('\t')[0]);
  await button(page, 'Copy all').click();
  await expect(button(page, 'Copied')).toBeVisible();
  expect(firstColumn(await page.evaluate(() => navigator.clipboard.readText()))).toEqual(shown);
  const download = page.waitForEvent('download');
  await button(page, 'Download keys').click();
  expect(firstColumn(await readFile(await (await download).path(), 'utf8'))).toEqual(shown);
});

test('the second confirmation does not count a refunded first payment as paid', async ({
  page,
  shop,
}) => {
  await storeCart(page, [
    { product: monthlyTrainer, quantity: 1 },
    { product: suite, quantity: 1 },
  ]);
  await page.goto('/pay');
  const first = await openCardForm(page);
  await payByCard(page);
  await page.getByRole('link', { name: 'Pay for the rest' }).click();
  await button(page, 'Continue to payment').click();
  await payByCard(page);
  await expect(page.getByText('Paid in all')).toBeVisible();
  await expect(heading(page)).toBeFocused();

  await shop.refund(first.transactionId);
  const path = `/api/orders/${first.id}`;
  await expect
    .poll(() => shop.api(path, { token: first.token }))
    .toMatchObject({ status: 'refunded' });
  const lookedUp = page.waitForResponse(`**${path}`);
  await page.reload();
  await (await lookedUp).finished();
  await expectThanks(page);
  await expect(page.getByText('Paid in all')).toBeHidden();
});
