import { randomBytes } from 'node:crypto';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import type { Locator, Page } from '@playwright/test';
import { button, expectUsable, seats, suite } from '../account/steps';
import { admin, confirm, navigation, openConsole } from '../console/steps';
import { temporaryFolder } from '../support/command';
import { signIn } from '../support/pages';
import { expect, newEmail, startShop, test, type Shop } from '../support/test';

// Versions change every licence's link, so these tests leave the shared shop alone.
let shop: Shop;
test.use({ baseURL: undefined });
test.beforeAll(async () => void (shop = await startShop()));
test.afterAll(() => shop.close());

function fileWith(name: string, content: string | Buffer) {
  const file = path.join(temporaryFolder(), name);
  writeFileSync(file, content);
  return file;
}

async function publish(product: string, name: string, ...more: string[]) {
  const file = fileWith('setup.exe', `build ${name}`);
  const args = ['publish', file, '--product', product, '--name', name, ...more];
  const { status, stdout, stderr } = await shop.cli('downloads', ...args);
  expect(status, stderr).toBe(0);
  return stdout;
}

async function saved(page: Page, control: Locator) {
  const [download] = await Promise.all([page.waitForEvent('download'), control.click()]);
  return readFileSync(await download.path(), 'utf8');
}

test('the command publishes once, lists and withdraws', async () => {
  const [product, other] = ['aerodeck-suite-b38m-annual', 'aerodeck-suite-a320-ceoonly-annual'];
  const notes = fileWith('notes.txt', Buffer.from('\ufeffÜber den Wolken\r\n', 'utf16le'));
  const more = ['--product', other, '--notes', notes, '--released', '2024-02-29'];
  expect(await publish(product, '0.1', ...more)).toContain('0.1 is published');
  expect(await publish(product, '0.1', ...more)).toContain('already published');
  const listed = await shop.cli('downloads', 'list', '--product', other, '--json');
  expect(JSON.parse(listed.stdout)).toMatchObject([
    { name: '0.1', notes: 'Über den Wolken', products: [product, other], size: 9 },
  ]);
  const again = await shop.cli('downloads', 'publish', notes, '--product', other, '--name', '0.1');
  expect([again.status, again.stderr]).toEqual([1, expect.stringContaining('another name')]);
  expect((await shop.cli('downloads', 'withdraw', '0.1')).stdout).toContain('is withdrawn');
});

test('a guest downloads from the mail, long after, and is told what catching up costs', async ({
  page,
  allowErrors,
}) => {
  allowErrors(/status of 403.*downloads\/versions/);
  await publish(suite.product, '1.0', '--notes', fileWith('notes.txt', '<b>Bold</b>\nand more'));
  const email = newEmail();
  const order = await shop.buy(email, [suite]);
  const mailedLink = async () =>
    /\S+\/my\/download#\S+/.exec((await shop.mail(email)).map(({ text }) => text).join(' '))?.[0];
  await expect.poll(mailedLink).toBeDefined();
  await page.goto(await mailedLink());
  await expect(page.getByText('<b>Bold</b> and more')).toBeVisible();

  const { idToken: token } = await shop.createUser(email);
  const [{ id, subscriptionId }] = (await shop.api('/api/licences', { token })).licences;
  await shop.api(`/api/subscriptions/${subscriptionId}/stop`, {
    token,
    body: { licenceIds: [id] },
  });
  await expect
    .poll(async () => (await shop.api('/api/subscriptions', { token })).subscriptions[0].status)
    .toBe('ending');
  await shop.advanceClock(365 + 100);
  await publish(suite.product, '2.0');

  // The links that the open page was given have long expired.
  expect(await saved(page, button(page, 'Download 1.0'))).toBe('build 1.0');
  await expect(page.getByText('Version 2.0 is not covered')).toBeVisible();
  await expect(page.getByText(/€150\S* with a year of support/)).toBeVisible();
  await expectUsable(page);
  expect(await (await fetch(order.licences[0].download.url)).text()).toBe('build 1.0');

  await page.getByRole('link', { name: 'Catch up' }).click();
  await signIn(page, { email });
  await expect(page.getByRole('main')).toContainText('€150');

  await page.goto(`${shop.url}/my/download#cut-short`);
  await expect(page.getByText('This link does not work')).toBeVisible();
});

test('a student’s seat lists its versions, and notices a withdrawal', async ({ page }) => {
  const { product } = seats(1);
  await publish(product, '3.0', '--released', '2025-01-01');
  await publish(product, '3.1');
  const [school, student] = [await shop.createUser(), await shop.createUser()];
  await shop.buy(school.email, [seats(1)]);
  const body = { product, students: [{ email: student.email }] };
  await shop.api('/api/seat-assignments', { token: school.idToken, body });

  await page.goto(`${shop.url}/licenses`);
  await signIn(page, student);
  await button(page, 'Versions').click();
  expect(await saved(page, button(page, 'Download 3.0'))).toBe('build 3.0');
  await expectUsable(page);
  await shop.cli('downloads', 'withdraw', '3.1');
  await button(page, 'Download 3.1').click();
  await expect(page.getByRole('alert')).toContainText('3.1 is no longer available');
});

test('an owner stops an upload, sends it again, and withdraws it', async ({ page }) => {
  await openConsole(page, shop, 'owner', '/versions');
  const dialog = page.getByRole('dialog');
  const stored = () =>
    readdirSync(shop.dataDir, { recursive: true }).filter((name) =>
      /^downloads.+\.part$/.test(String(name)),
    );
  async function upload() {
    await button(page, 'Upload a version').click();
    await dialog.getByLabel('File').setInputFiles(fileWith('sim.zip', randomBytes(9 * 2 ** 20)));
    await dialog.getByLabel(/^Version/).fill('4.0');
    await button(page, 'Upload and publish').click();
    await expect(dialog.getByRole('alert')).toContainText('Choose at least one product');
    await dialog.getByRole('checkbox', { name: /Trainer A322, Classroom/ }).check();
    await button(page, 'Upload and publish').dblclick();
  }

  await page.route('**/parts/2', () => {});
  await upload();
  await expect(dialog).toContainText('88% of');
  await expectUsable(page);
  expect(stored()).toHaveLength(1);
  await button(page, 'Stop the upload').click();
  await expect(page.getByText('Nothing was published')).toBeVisible();
  expect(stored()).toEqual([]);

  await page.unrouteAll();
  await upload();
  await expect(page.getByText('Version 4.0 is published')).toBeVisible();
  const { versions } = await admin(shop, 'versions');
  expect(versions.filter(({ name }) => name === '4.0')).toMatchObject([{ size: 9 * 2 ** 20 }]);
  await expectUsable(page);

  await button(page, 'Withdraw 4.0').click();
  await confirm(page, 'Withdraw version', 'It crashes');
  await navigation(page).getByRole('link', { name: 'Audit log' }).click();
  await expect(page.getByRole('main')).toContainText(/Version withdrawn.*4\.0 for /s);
});
