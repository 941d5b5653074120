import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from '../support/test';
import { button, checkOut, confirm, expectUsable, licenceKeys, openAs, seats } from './steps';

test('a switch to annual is refused once its preview is out of date, and survives a lost reply', async ({
  page,
  shop,
  allowErrors,
}) => {
  allowErrors(/status of 409/, /ERR_FAILED/);
  const user = await shop.createUser();
  const token = user.idToken;
  await shop.buy(user.email, [seats(3)]);
  await openAs(page, '/subscriptions', user);
  await button(page, 'Switch to annual').click();
  const dialog = page.getByRole('dialog');
  const pay = dialog.getByRole('button', { name: /^Pay €/ });
  await expect(dialog).toContainText('instead of €149.97 a month. That saves €302.64 a year');
  await expect(dialog).toContainText('3 × €499.00');

  const [{ id, subscriptionId }] = (await shop.api('/api/licences', { token })).licences;
  await shop.api(`/api/subscriptions/${subscriptionId}/stop`, {
    token,
    body: { licenceIds: [id] },
  });
  await pay.click();
  await expect(dialog).toContainText('The subscription has changed since you saw this');
  await expect(dialog).toContainText('2 × €499.00');
  await expect(dialog).toContainText('Not included: 1 stopped licence');
  await expectUsable(page);

  await page.route('**/annual', async (route) => {
    await route.fetch();
    await route.abort();
  });
  await pay.click();
  await expect(dialog).toContainText('now billed once a year');
  await dialog.getByRole('button', { name: 'Close' }).last().click();
  await expect(page.getByRole('main')).toContainText(/Next payment\s*€998\.00/);
  await expect(button(page, 'Switch to annual')).toBeHidden();
});

test('imported seats that have expired are renewed on their keys, and then switched to annual', async ({
  page,
  shop,
}) => {
  const user = await shop.createUser();
  const keys = [1, 2, 3].map((number) => `OLD-${Date.now()}-${number}`);
  const file = path.join(shop.dataDir, 'expired.csv');
  const rows = keys.map((key) => [key, user.email, seats(1).product, '2020-05-18', '2021-05-18']);
  writeFileSync(file, ['key,email,product,purchased,support_until', ...rows].join('\n'));
  await shop.cli('licences', 'import', file);

  await openAs(page, '/my/seats', user);
  await expect(page.getByRole('main')).toContainText('3 seats have expired');
  await expectUsable(page);
  await page.getByRole('link', { name: 'Renew seats' }).click();
  const summary = page.getByRole('region', { name: 'Summary' });
  await expect(summary).toContainText(/Due today\s*€149\.97/);
  await page.getByRole('checkbox', { name: keys[2] }).uncheck();
  await page.reload();
  await expect(summary).toContainText(/Due today\s*€99\.98/);
  await expect(summary).toContainText('first charged on');
  await expectUsable(page);
  await checkOut(page);
  await expect(licenceKeys(page)).toHaveText(keys.slice(0, 2));
  await shop.api('/api/activations', { body: { key: keys[0], deviceId: 'desk' } });

  await page.goto('/licenses');
  await page.getByRole('link', { name: 'Renew', exact: true }).click();
  await expect(page.getByRole('checkbox')).toHaveAccessibleName(new RegExp(keys[2]));

  await page.goto('/subscriptions');
  await button(page, 'Switch to annual').click();
  await confirm(page, /^Pay €/);
  await expect(page.getByText('This subscription is now billed once a year.')).toBeVisible();
});
