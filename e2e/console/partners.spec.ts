import { randomUUID } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { expect, newEmail, test } from '../support/test';
import { confirm, expectUsable, navigation, openConsole } from './steps';

test('an owner adds a partner and a code, follows a sale and its refund, and ends the code', async ({
  page,
  shop,
  allowErrors,
}) => {
  test.slow();
  const id = randomUUID().slice(0, 8);
  const [partner, name, code] = [`shop-${id}`, `<b>Sim</b> Shop ${id}`, `FAIR-${id}`];
  const dialog = page.getByRole('dialog');
  const row = (text: string) => page.getByRole('row').filter({ hasText: text });
  const open = (label: string) => navigation(page).getByRole('link', { name: label }).click();
  await openConsole(page, shop, 'owner', '/partners');

  await test.step('a partner begins with zeros and a link', async () => {
    await page.getByRole('button', { name: 'Add a partner' }).click();
    await dialog.getByLabel('Name').fill(name);
    await dialog.getByLabel('Code').fill(partner);
    await confirm(page, 'Add partner');
    await expect(row(name).getByRole('cell')).toHaveText(['0', ...Array(4).fill(/^€0(\.00)?$/)]);
    await expect(row(name)).toContainText(`${shop.url}/?partner=${partner}`);
  });

  await test.step('the dialog says what the code will do, and keeps all that a fault leaves', async () => {
    await open('Codes');
    await page.getByRole('button', { name: 'Create a code' }).click();
    await dialog.getByLabel('Code', { exact: true }).fill(code);
    await dialog.getByRole('radio', { name: 'An amount' }).check();
    await dialog.getByLabel('Euros').fill('49,50');
    await dialog.getByRole('radio', { name: 'Some products' }).check();
    await dialog.getByRole('checkbox', { name: 'Aerodeck B737 Suite' }).check();
    await dialog.getByLabel('Limit').fill('5');
    await dialog.getByLabel('Partner').selectOption(partner);
    await dialog.getByLabel('Reason').fill('The fair');
    await expect(dialog).toContainText(
      `${code} takes €49.50 off Aerodeck B737 Suite, once a cart. It works until you end it, for 5 carts.`,
    );
    await expectUsable(page);

    const create = dialog.getByRole('button', { name: 'Create code' });
    await dialog.getByLabel('Last day').pressSequentially('11');
    await create.click();
    await expect(dialog.getByRole('alert')).toHaveText('Complete it, or clear it.');
    allowErrors(/status of 400/);
    await dialog.getByLabel('Last day').fill('2001-01-01');
    await create.click();
    await expect(dialog.getByRole('alert')).toContainText('The last day is over already');
    await dialog.getByLabel('Last day').fill('2090-01-01');
    await confirm(page, 'Create code');
    await expect(row(code)).toContainText(`${shop.url}/?code=${code}`);
    await expectUsable(page);
  });

  const email = newEmail();
  const lines = [{ product: 'aerodeck-suite-b737-annual', quantity: 1 }];
  const placed = await shop.api('/api/orders', { body: { email, lines, code } });
  await shop.pay(placed.transactionId);
  await shop.fulfilled(placed);

  await test.step('the sale is in the report, its file, the partner’s orders and the customer’s', async () => {
    await page.goto('/console/partners');
    await expect(row(name).getByRole('cell').last()).toHaveText('€1,450.50');
    await expect(page.getByRole('combobox', { name: 'Period' })).toHaveValue('All time');
    await expectUsable(page);
    const saved = page.waitForEvent('download');
    await page.getByRole('button', { name: 'Export CSV' }).click();
    const csv = await readFile(await (await saved).path(), 'utf8');
    expect(csv).toContain(`${partner},${name},1,1450.5,0,0,1450.5`);

    await page.getByRole('link', { name }).click();
    await expect(row(email)).toContainText(code);
    await expectUsable(page);
    await page.getByRole('link', { name: email }).click();
    await expect(row(`Code ${code}`)).toContainText(`took off €49.50Partner ${partner}`);
  });

  await test.step('a refund takes it off', async () => {
    await shop.refund(placed.transactionId);
    const status = async () =>
      (await shop.api(`/api/orders/${placed.id}`, { token: placed.token })).status;
    await expect.poll(status).toBe('refunded');
    await page.goto(`/console/partners/${partner}`);
    await expect(row(email)).toContainText('Taken back in full');
    await expect(page.getByRole('definition')).toHaveText(['0', /^€0(\.00)?$/]);
  });

  await test.step('an ended code has no link, and the audit log has it all', async () => {
    await open('Codes');
    await expect(row(code)).toContainText('1 of 5');
    await page.getByRole('button', { name: `End ${code}` }).click();
    await confirm(page, 'End code', 'The fair is over');
    await expect(row(code)).toContainText('Ended');
    await expect(row(code).getByRole('button')).toHaveCount(0);
    await open('Audit log');
    await expect(row(code)).toHaveText([/Code ended/, /Code created.*€49\.50/]);
  });
});
