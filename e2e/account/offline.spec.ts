import { readFileSync } from 'node:fs';
import { confirm as confirmAsStaff, openConsole } from '../console/steps';
import { expect, newEmail, test } from '../support/test';
import { button, expectUsable, openAs, openSection, seats, switchTo } from './steps';

const classroom = { product: 'win-fms-trainer-b738-classroom-annual', quantity: 2 };

const requestFile = (key: string, deviceName: string) => ({
  name: `${deviceName}.json`,
  mimeType: 'application/json',
  buffer: Buffer.from(JSON.stringify({ format: 1, key, deviceId: deviceName, deviceName })),
});

test('a school turns request files into tokens, and is told that the places are kept', async ({
  page,
  shop,
  allowErrors,
}) => {
  allowErrors(/ERR_FAILED.*offline\/files/);
  const school = await shop.createUser();
  const asSchool = (path: string, body?: object) => shop.api(path, { token: school.idToken, body });
  await shop.buy(school.email, [classroom]);
  const students = [{ email: newEmail('ann') }];
  await asSchool('/api/seat-assignments', { product: classroom.product, students });
  const { licences } = await asSchool('/api/licences');
  await openAs(page, '/my/seats', school);
  await page.getByRole('link', { name: 'Activate offline' }).click();
  await expect(page.getByLabel('Request files')).toBeVisible();
  await expectUsable(page);

  const photo = { name: 'Class photo.jpg', mimeType: 'image/jpeg', buffer: Buffer.alloc(5e6) };
  const requests = licences.map(({ key }, index) => requestFile(key, `Lab <b>${index}`));
  await page.getByLabel('Request files').setInputFiles([...requests, photo]);
  const row = (name: string) => page.getByRole('row', { name });
  await expect(row('Lab <b>0')).toContainText('Takes a place');
  await expect(row('Class photo.jpg')).toContainText('too large');
  await expect(page.getByText('This cannot be undone')).toBeVisible();
  await expectUsable(page);

  await page.route('**/offline/files', (route) => route.fetch().then(() => route.abort()), {
    times: 1,
  });
  const activate = button(page, 'Activate from 2 files');
  await activate.click();
  await expect(page.getByRole('alert')).toHaveCount(2);
  await activate.dblclick();
  await expect(row('Lab <b>1')).toContainText('Activated');
  await expectUsable(page);
  const saving = page.waitForEvent('download');
  await button(page, 'Download 2 token files').click();
  const saved = await saving;
  expect(saved.suggestedFilename()).toBe('tokens.zip');
  expect(readFileSync(await saved.path(), 'latin1')).toMatch(/^PK.*Lab-b-0-.*Lab-b-1-/s);

  await openSection(page, 'Seats');
  const dialog = page.getByRole('dialog');
  await button(page, 'Devices (1 of 2)').click();
  await expect(dialog).toContainText('Activated offline. It keeps its place until');
  await expect(dialog.getByRole('button', { name: 'Free' })).toHaveCount(0);
  await expectUsable(page);
  await page.keyboard.press('Escape');
  await button(page, 'Release all').click();
  await expect(dialog).toContainText('activated offline goes on working, and keeps its place');
});

test('support frees an offline device, after a warning', async ({ page, shop }) => {
  const school = await shop.createUser();
  const [key] = (await shop.buy(school.email, [classroom])).keys;
  const body = { key, deviceId: 'lab', deviceName: 'Lab PC' };
  await shop.api('/api/activations/offline', { token: school.idToken, body });
  const found = { token: shop.adminToken, body: { text: key } };
  const [{ customerId }] = (await shop.api('/api/admin/matches', found)).matches;
  await openConsole(page, shop, 'support', `/customers/${customerId}`);

  await button(page, /^Free.*Lab PC/).click();
  await expect(page.getByRole('dialog')).toContainText('Its token cannot be taken back');
  await expectUsable(page);
  await confirmAsStaff(page, 'Free device', 'The computer was scrapped');
  await expect(page.getByText('Lab PC is freed')).toBeVisible();
});

test('an owner and a student see today’s use', async ({ page, shop }) => {
  const [owner, student] = [await shop.createUser(), await shop.createUser(newEmail('student'))];
  const [key] = (await shop.buy(owner.email, [seats(1)])).keys;
  const assignment = { product: seats(1).product, students: [{ email: student.email }] };
  await shop.api('/api/seat-assignments', { token: owner.idToken, body: assignment });
  const device = { key, deviceId: 'desk' };
  await shop.api('/api/activations', { body: device });
  // It is about noon there, so that the day does not end during the test.
  const offset = new Date((await shop.control('clock')).now).getUTCHours() - 12;
  const timeZone = `Etc/GMT${offset < 0 ? '' : '+'}${offset}`;
  for (const requestId of ['1', '2']) {
    await shop.api('/api/usage', { body: { ...device, requestId, minutes: 45, timeZone } });
  }

  const used = 'Used today1 h 30 min of 4 h';
  await openAs(page, '/licenses', owner);
  await expect(page.getByRole('main')).toContainText(used);
  await switchTo(page, student);
  await expect(page.getByRole('region', { name: 'Assigned to you' })).toContainText(used);
  await expectUsable(page);
});
