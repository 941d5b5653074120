import { readFile } from 'node:fs/promises';
import { formatPrice } from '@aerodeck/shared-domain';
import type { Page } from '@playwright/test';
import { expect, newEmail, test } from '../support/test';
import { admin, expectUsable, navigation, openConsole } from './steps';

const euros = (cents: number) => formatPrice(cents, 'en-GB');
const figure = (page: Page, name: string) => page.getByRole('region', { name, exact: true });
const amountsOf = (row) => [row.sales, row.refunded, row.chargedBack, row.net].map(euros);

async function openTable(page: Page, name: string) {
  await page.getByText(`Table of ${name.toLowerCase()}`).press('Enter');
  return page.getByRole('table', { name });
}

test('the figures and the export are the API’s, for the period in the address', async ({
  page,
  shop,
  allowErrors,
}) => {
  await shop.buy(newEmail(), [{ product: 'aerodeck-suite-b737-annual', quantity: 1 }]);
  await shop.buy(newEmail(), [{ product: 'win-fms-trainer-b738-personal-monthly', quantity: 3 }]);
  const { transactionId } = await shop.buy(newEmail(), [
    { product: 'win-fms-trainer-b738-personal-annual', quantity: 1 },
  ]);
  const { churn } = await admin(shop, 'sales');
  await shop.refund(transactionId);
  await expect
    .poll(async () => (await admin(shop, 'sales')).churn.subscriptions)
    .toBeGreaterThan(churn.subscriptions);
  await openConsole(page, shop, 'owner');
  await navigation(page).getByRole('link', { name: 'Figures' }).click();
  const sales = await admin(shop, 'sales');

  await test.step('each figure, and the numbers of each chart', async () => {
    for (const [name, text] of Object.entries({
      'Net sales': euros(sales.net),
      Refunds: euros(sales.refunded),
      'Recurring revenue': euros(sales.mrr),
      'Renewals due': euros(sales.renewalsDue.coming.amount),
    })) {
      await expect(figure(page, name).getByRole('paragraph').first()).toHaveText(text);
    }
    await expect(figure(page, 'Churn')).toContainText(
      `${sales.churn.subscriptions} of ${sales.churn.outOf} subscriptions`,
    );
    await expect(page.getByRole('img', { name: / by (day|product)$/ })).toHaveCount(4);
    for (const [name, rows] of Object.entries({ day: sales.days, product: sales.products })) {
      const table = await openTable(page, `Net sales by ${name}`);
      await expect(table.getByRole('cell')).toHaveText([...rows, sales].flatMap(amountsOf));
    }
    const refunds = await openTable(page, 'Refunds by day');
    await expect(refunds.getByRole('cell').last()).toHaveText(euros(sales.refunded));
    const recurring = await openTable(page, 'Recurring revenue by day');
    await expect(recurring.getByRole('cell').last()).toHaveText(euros(sales.mrr));
    await expectUsable(page);
  });

  await test.step('the export adds up to the net sales', async () => {
    const saved = page.waitForEvent('download');
    await page.getByRole('button', { name: 'Export CSV' }).click();
    const file = await saved;
    expect(file.suggestedFilename()).toBe(`orders-${sales.from}-to-${sales.to}.csv`);
    const csv = await readFile(await file.path(), 'utf8');
    expect(csv).toContain(transactionId);
    const nets = [...csv.matchAll(/,EUR,([-\d.]+),/g)].map(([, net]) => Math.round(+net * 100));
    expect(nets.reduce((sum, net) => sum + net)).toBe(sales.net);
  });

  await test.step('the period survives a reload, and Back undoes it', async () => {
    const period = page.getByRole('combobox', { name: 'Period' });
    await period.focus();
    await period.selectOption('Last 12 months');
    await expect(page.getByRole('img', { name: 'Net sales by month' })).toBeVisible();
    await expect(period).toBeFocused();

    await page.getByLabel('From', { exact: true }).fill('2001-02-01');
    await page.getByLabel('To', { exact: true }).fill('2001-02-28');
    await page.getByRole('button', { name: 'Show' }).click();
    await expect(page).toHaveURL(/\?from=2001-02-01&to=2001-02-28$/);
    await page.reload();
    await expect(figure(page, 'Net sales')).toContainText('Nothing was paid or refunded');
    await expect(figure(page, 'Churn')).toContainText('No subscription');

    await page.goBack();
    await expect(period).toHaveValue('Last 12 months');
  });

  await test.step('a period that ends before it begins has a way out', async () => {
    allowErrors(/status of 400/);
    await page.goto('/console/figures?from=2001-03-01&to=2001-02-01');
    await page.getByRole('link', { name: 'Show the last 30 days' }).click();
    await expect(figure(page, 'Net sales')).toContainText(euros(sales.net));
  });
});
