import { readFile, writeFile } from 'node:fs/promises';
import { expect, test } from '../support/test';
import { button, licenceCard, openAs, seats } from './steps';

test.use({ locale: 'en-US', timezoneId: 'America/Los_Angeles' });

test('in Los Angeles, the page and the export give the last day on which a key works there', async ({
  page,
  shop,
}, testInfo) => {
  const user = await shop.createUser();
  const file = testInfo.outputPath('licences.csv');
  const row = `${user.email},${seats(1).product},2020-05-20`;
  await writeFile(
    file,
    'key,email,product,purchased,support_until\n' +
      `WEST-0001,${row},2099-12-30\nWEST-0002,${row},2099-06-30T05:00:00Z\n`,
  );
  expect(await shop.cli('licences', 'import', file)).toMatchObject({ status: 0 });

  await openAs(page, '/licenses', user);
  await expect(licenceCard(page, 'WEST-0001')).toContainText(/Paid until\s*December 29, 2099/);
  await expect(licenceCard(page, 'WEST-0002')).toContainText(/Paid until\s*June 29, 2099/);
  const download = page.waitForEvent('download');
  await button(page, 'Export CSV').click();
  expect(await readFile(await (await download).path(), 'utf8')).toMatch(
    /2099-12-29.*\n.*2099-06-29/,
  );
});
