import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { send } from '../../module-kit/browser/shop-client';
import { button, seats, suite } from '../account/steps';
import { expect, newEmail, test } from '../support/test';
import { admin, confirm, expectUsable, navigation, openConsole } from './steps';

const box = (page: Page) => page.getByRole('searchbox', { name: 'Find a customer' });
const heading = (page: Page) => page.getByRole('heading', { level: 1 });
const dialog = (page: Page) => page.getByRole('dialog');
const section = (page: Page, name: string) => page.getByRole('region', { name });
const entry = (page: Page, title: string) =>
  section(page, 'Timeline').getByRole('row').filter({ hasText: title });

async function find(page: Page, text: string, email: string) {
  await box(page).fill(text);
  await box(page).press('Enter');
  await expect(heading(page)).toHaveText(email);
}

/** Tabs forward to a button, and presses it. */
async function reach(page: Page, name: string) {
  const target = button(page, name);
  await expect(target).toBeVisible();
  for (let tabs = 0; tabs < 30; tabs++) {
    if (await target.evaluate((element) => element.matches(':focus'))) break;
    await page.keyboard.press('Tab');
  }
  await expect(target).toBeFocused();
  await page.keyboard.press('Enter');
}

async function giveReason(page: Page, reason: string) {
  await expect(dialog(page).getByLabel('Reason')).toBeFocused();
  await page.keyboard.type(reason);
  await page.keyboard.press('Enter');
  await expect(dialog(page)).toBeHidden();
}

test('support resends a lost key and frees a guest’s dead PC, by keyboard', async ({
  page,
  shop,
}) => {
  const email = newEmail('guest');
  const { keys } = await shop.buy(email, [suite]);
  const activate = async (deviceName: string) => {
    const body = { key: keys[0], deviceId: deviceName, deviceName };
    return (await send(`${shop.url}/api/activations`, { body })).ok;
  };
  expect(await activate('Dead <PC>')).toBe(true);
  for (let other = 1; await activate(`Desk ${other}`); other++) expect(other).toBeLessThan(10);
  const staff = await openConsole(page, shop, 'support');

  await find(page, email.slice(0, 14).toUpperCase(), email);
  await expect(section(page, 'Licences and seats')).toContainText(keys[0]);
  await expect(button(page, /Erase|Export|Refund|Revoke/)).toHaveCount(0);
  await reach(page, 'Resend all keys');
  await giveReason(page, 'Ticket 41: lost the mail');
  await expect
    .poll(async () => (await shop.mail(email)).filter(({ text }) => text.includes(keys[0])).length)
    .toBe(2);
  await expect(entry(page, 'Key resent')).toContainText(`${staff.email}Ticket 41: lost the mail`);

  await reach(page, 'Free Dead <PC>');
  await expect(dialog(page)).toContainText('works offline until');
  await giveReason(page, 'Ticket 42');
  await expect(entry(page, 'Device freed')).toContainText(`Dead <PC>${staff.email}Ticket 42`);
  expect(await activate('New PC')).toBe(true);
  await expectUsable(page);
  expect(page.url() + (await page.title())).not.toContain('guest-');
});

test('support finds a mistyped address, and moves the order to the right one', async ({
  page,
  shop,
}) => {
  const right = newEmail('tanaka').replace('example', 'gmail');
  const wrong = right.replace('gmail', 'gmial');
  const { keys } = await shop.buy(wrong, [suite]);
  await openConsole(page, shop, 'support');

  await box(page).fill(right);
  await box(page).press('Enter');
  await expect(page.getByRole('row', { name: wrong })).toContainText('Spelt differently');
  await expectUsable(page);
  await page.getByRole('link', { name: wrong }).click();
  await expect(heading(page)).toHaveText(wrong);
  await page.goBack();
  await expect(box(page)).toHaveValue(right);
  await page.getByRole('link', { name: wrong }).click();

  await button(page, /^Move/).click();
  await expect(dialog(page)).toContainText('1 key will be replaced');
  await dialog(page).getByLabel('New address').fill('tanaka at gmail');
  await dialog(page).getByRole('button', { name: 'Move order' }).click();
  await expect(dialog(page)).toContainText('Enter an address such as');
  await dialog(page).getByLabel('New address').fill(right);
  await expect(dialog(page)).toContainText('The shop does not know the new address');
  await confirm(page, 'Move order', 'Typo at checkout');
  await expect(section(page, 'Orders and payments')).toContainText('No orders.');

  await page.getByRole('link', { name: right }).click();
  await expect(heading(page)).toHaveText(right);
  const key = await section(page, 'Licences and seats').locator('code').innerText();
  expect(key).not.toBe(keys[0]);
  await expect.poll(async () => (await shop.mail(right)).at(-1)?.text).toContain(key);
});

test('a school’s key is found among many, and a lost reply does not extend it twice', async ({
  page,
  shop,
  allowErrors,
}) => {
  allowErrors(/(ERR_FAILED|409).*\/extend/);
  const email = newEmail('school');
  const { keys } = await shop.buy(email, [seats(12)]);
  const paidUntil = async () =>
    Date.parse((await admin(shop, 'searches', { reference: keys[0] })).licences[0].paidUntil);
  const before = await paidUntil();
  await openConsole(page, shop, 'support');

  await find(page, keys[0].toLowerCase(), email);
  const licences = section(page, 'Licences and seats');
  await expect(licences.locator('code')).toHaveText([keys[0]]);
  await licences.getByRole('button', { name: /^Extend/ }).click();
  await dialog(page).getByLabel('Days', { exact: true }).fill('10');
  await dialog(page).getByLabel('Reason').fill('Outage');
  await page.route('**/extend', (route) => route.fetch().then(() => route.abort()), { times: 1 });
  const extend = dialog(page).getByRole('button', { name: 'Extend' });
  await extend.click();
  await expect(dialog(page).getByRole('alert')).toBeVisible();
  await extend.click();
  await expect(dialog(page)).toContainText('have changed since they were shown');
  await confirm(page, 'Back to the page');
  expect((await paidUntil()) - before).toBe(10 * 86_400_000);

  await button(page, /^Suspend all/).click();
  await expect(dialog(page)).toContainText('12 licences will stop working until restored.');
  await confirm(page, 'Suspend', 'Keys on a forum');
  await expect(entry(page, 'Licence suspended')).toContainText('12 licences');
  await licences.getByRole('button', { name: /^Restore/ }).click();
  await confirm(page, 'Restore', 'This one is fine');
  await expect(licences).toContainText('Active');

  await licences.getByRole('searchbox').fill('');
  await button(page, 'Restore these 10 listed licences').click();
  await confirm(page, 'Restore', 'So are these');
  await expect(licences.getByText('Active')).toHaveCount(10);
});

test('an owner refunds and erases a customer, and the audit log keeps who did', async ({
  page,
  shop,
}) => {
  const user = await shop.createUser(newEmail('leaver'));
  const { id, transactionId } = await shop.buy(user.email, [suite]);
  await shop.api('/api/licences', { token: user.idToken });
  const owner = await openConsole(page, shop, 'owner');

  await find(page, id.slice(0, 8), user.email);
  const theirPage = page.url();
  await button(page, /^Refund/).click();
  await dialog(page).getByLabel('Reason').fill('Does not run on their laptop');
  await dialog(page).getByRole('button', { name: 'Refund €1,785.00' }).dblclick();
  await expect(dialog(page)).toContainText('waiting for Paddle’s approval');
  await confirm(page, 'Done');
  await expect(page.getByText('Refund of €1,785.00 awaits Paddle')).toBeVisible();
  await page.goto(`${shop.sandboxUrl}/payments`);
  const asked = page.getByRole('row').filter({ hasText: transactionId });
  await asked.getByRole('button', { name: 'Approve' }).click();
  await expect.poll(async () => (await shop.mail(user.email)).at(-1)?.subject).toMatch(/refund/i);
  await page.goto(theirPage);
  await expect(section(page, 'Orders and payments')).toContainText('€1,785.00 refunded');
  await expect(section(page, 'Licences and seats')).toContainText('Refunded');

  await button(page, 'Export data').click();
  const [file] = await Promise.all([page.waitForEvent('download'), confirm(page, 'Download')]);
  expect(JSON.parse(readFileSync(await file.path(), 'utf8')).email).toBe(user.email);

  await button(page, /^Erase/).click();
  await expect(dialog(page)).toContainText('1 order will stay for the books');
  await expectUsable(page);
  await confirm(page, 'Erase for good', 'Asked by mail');
  await expect(heading(page)).toHaveText('Erased customer');
  const left = page.getByRole('status').filter({ hasText: 'Left to do' });
  await expect(left).toContainText(/Cognito user [\da-f-]{36}.*erase the customer ctm_/);
  await expect(page.getByRole('main')).not.toContainText(/leaver-|their laptop/);

  await navigation(page).getByRole('link', { name: 'Audit log' }).click();
  await page.getByRole('searchbox', { name: 'Search' }).fill(`${owner.email} customer-erased`);
  await expect(page.getByRole('table').getByRole('rowheader')).toHaveText([
    'Customer erasedErased customer',
  ]);
  await expectUsable(page);
});
