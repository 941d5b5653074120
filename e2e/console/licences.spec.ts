import { randomUUID } from 'node:crypto';
import { text } from 'node:stream/consumers';
import { suite } from '../account/steps';
import { expect, newEmail, test } from '../support/test';
import { admin, confirm, expectUsable, openConsole } from './steps';

test('an owner issues, imports and exports licences', async ({ page, shop, allowErrors }) => {
  allowErrors(/ERR_FAILED.*licences\/issue/);
  const [winner, veteran] = [newEmail('winner'), newEmail('veteran')];
  const licencesOf = async (reference) => (await admin(shop, 'searches', { reference })).licences;
  const button = (name: string) => page.getByRole('button', { name });
  const dialog = page.getByRole('dialog');
  await openConsole(page, shop, 'owner', '/licences');

  await test.step('starting again after a lost reply issues nothing more', async () => {
    async function issue() {
      await button('Issue licences').press('Enter');
      await page.keyboard.type(winner);
      await dialog.getByLabel('Product').selectOption(suite.product);
      await dialog.getByLabel('Head-up Display').check();
      await dialog.getByLabel('Quantity').fill('2');
      await dialog.getByLabel('Until a date').check();
      await dialog.getByLabel('End').fill('2080-01-01');
      await dialog.getByLabel('Reason').fill('Won the raffle');
      await page.keyboard.press('Enter');
    }
    await page.route('**/licences/issue', (route) => route.fetch().then(() => route.abort()), {
      times: 1,
    });
    await issue();
    await expect(dialog.getByRole('alert')).toContainText('could not be reached');
    await expect(dialog.getByRole('alert')).toBeInViewport({ ratio: 0.9 });
    await expectUsable(page);
    await page.keyboard.press('Escape');
    await issue();
    await expect(dialog.getByRole('link', { name: winner })).toBeVisible();
    const issued = await licencesOf(winner);
    const wanted = { addOns: ['hud'], paidUntil: '2080-01-01T00:00:00.000Z' };
    expect(issued).toMatchObject([wanted, wanted]);
    await expect(dialog).toContainText(issued[1].key);
    await confirm(page, 'Done');
  });

  const key = `OLD-${randomUUID().slice(0, 18).toUpperCase()}`;
  await test.step('a file is imported only after its preview', async () => {
    const rows = `Code,email,product,purchased,support_until,Notes\n${key},${veteran},${suite.product},03/04/2020,2030-01-01,Kind`;
    await page
      .getByLabel('CSV or XLSX file')
      .setInputFiles({ name: 'old.csv', mimeType: 'text/csv', buffer: Buffer.from(rows) });
    await expect(page.getByRole('alert')).toContainText(/no column for key.*How to read the file/);
    await page.getByText('How to read the file', { exact: true }).press('Enter');
    await page.getByLabel('Heading for key').fill('Code');
    await page.keyboard.press('Enter');
    await expect(page.getByRole('group', { name: 'Bad rows' })).toContainText(
      /Row 2: .*choose the order of dates/,
    );
    await expect(button('Import file')).toBeHidden();
    await expectUsable(page);

    await page.getByLabel('Order of dates').selectOption('dmy');
    await button('Check file').click();
    await expect(page.getByText('The file would add 1 licence.')).toBeVisible();
    await expect(page.getByRole('definition').filter({ hasText: 'Notes' })).toBeVisible();
    expect((await admin(shop, 'matches', { text: key })).matches).toEqual([]);
    await button('Import file').click();
    await confirm(page, 'Import');
    await expect(page.locator(':focus')).toHaveText('Imported 1 licence.');
    expect(await licencesOf(veteran)).toMatchObject([{ key }]);
  });

  for (const format of ['CSV', 'JSON']) {
    const download = page.waitForEvent('download');
    await button(`Export ${format}`).click();
    expect(await text(await (await download).createReadStream())).toContain(key);
  }
});
