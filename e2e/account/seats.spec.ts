import { readFile } from 'node:fs/promises';
import iconv from 'iconv-lite';
import { workbook } from '../../api/src/testing/workbook';
import { send } from '../support/shop-client';
import { expect, newEmail, test } from '../support/test';
import {
  button,
  checkOut,
  confirm,
  expectUsable,
  licenceKeys,
  openAs,
  openSection,
  seats,
  switchTo,
} from './steps';

test('a school assigns 55 of 60 seats from a roster, and releasing the class stops a student’s key', async ({
  page,
  shop,
}) => {
  const [school, student] = [await shop.createUser(), await shop.createUser(newEmail('student'))];
  const rows = Array.from({ length: 54 }, (_, index) => `Student ${index};${newEmail('student')}`);
  const roster = [
    'Name;E-mail',
    `Zoë <b>;${student.email.toUpperCase()}`,
    ...rows,
    rows[0],
    'Late;none',
  ];
  const dialog = page.getByRole('dialog');

  await openAs(page, '/my', school);
  await page.goto('/buy/win-fms-trainer-b738-classroom-annual/60');
  await checkOut(page);
  await page.goto('/my/seats');
  await button(page, 'Assign seats').click();
  await expectUsable(page);
  await dialog.getByLabel('upload a roster').setInputFiles({
    name: 'class.csv',
    mimeType: 'text/csv',
    buffer: Buffer.from(roster.join('\r\n'), 'latin1'),
  });
  await dialog.getByLabel('Class name').fill('Spring intake');
  await button(page, 'Preview').click();
  await expect(dialog).toContainText(`Zoë <b> · ${student.email}`);
  await expect(dialog).toContainText('2 rows left out');
  await expectUsable(page);
  await confirm(page, 'Assign 55 seats');
  await expect(page.getByText('55 of 60 seats assigned, 5 free')).toBeVisible();

  const holders = page.getByRole('region', { name: 'Holders' });
  await holders.getByLabel('Search').fill('zoë');
  await expect(holders.getByRole('listitem')).toHaveCount(1);
  await expectUsable(page);
  const download = page.waitForEvent('download');
  await button(page, 'Export CSV of Spring intake').click();
  const exported = await readFile(await (await download).path(), 'utf8');
  expect(exported.trim().split('\n')).toHaveLength(1 + 55);

  await openSection(page, 'Licences');
  await switchTo(page, student);
  const seat = page.getByRole('region', { name: 'Assigned to you' });
  await expect(seat).toContainText(school.email);
  await expect(licenceKeys(page)).toHaveCount(1);
  await expect(page.getByRole('main')).not.toContainText(/€|Renewal/);
  await expectUsable(page);
  const body = { key: await licenceKeys(page).innerText(), deviceId: 'student-laptop' };
  const refresh = async () => (await send(`${shop.url}/api/activations/refresh`, { body })).status;
  expect(exported).toContain(body.key);
  await shop.api('/api/activations', { body: { ...body, deviceName: 'Laptop' } });
  expect(await refresh()).toBe(200);

  await switchTo(page, school);
  await openSection(page, 'Seats');
  await button(page, 'Release class').click();
  await confirm(page, 'Release 55 seats');
  await expect(page.getByText('0 of 60 seats assigned, 60 free')).toBeVisible();
  expect(await refresh()).toBe(404);
});

test('a roster can be one sheet of an Excel workbook', async ({ page, shop }) => {
  const [teacher, student] = [await shop.createUser(), newEmail('student')];
  await shop.buy(teacher.email, [seats(2)]);
  await openAs(page, '/my/seats', teacher);
  await button(page, 'Assign seats').click();
  await page.getByLabel('upload a roster').setInputFiles({
    name: 'class.xlsx',
    mimeType: 'application/octet-stream',
    buffer: workbook({
      Old: [['E-mail'], [newEmail('former')]],
      Class: [
        ['Name', 'E-mail'],
        ['Zoë', student],
      ],
    }),
  });
  await button(page, 'Preview').click();
  await page.getByRole('dialog').getByLabel('Sheet').selectOption('Class');
  await expect(page.getByRole('dialog')).toContainText(`Zoë · ${student}`);
  await expect(page.getByRole('dialog')).toContainText('Sheets left out: Old');
  await confirm(page, 'Assign 1 seat');
  await expect(page.getByText('1 of 2 seats assigned, 1 free')).toBeVisible();
});

test('an owner corrects the encoding and the columns of a roster in its preview', async ({
  page,
  shop,
}) => {
  const [teacher, student] = [await shop.createUser(), newEmail('student')];
  const dialog = page.getByRole('dialog');
  const roster = `Pilot;Family;Work email;Home email;Mark\nJiří;Dvořáček;${student};j@home.example;4.50\nAnn;Lee;none;;3`;
  await shop.buy(teacher.email, [seats(2)]);
  await openAs(page, '/my/seats', teacher);
  await button(page, 'Assign seats').click();
  await page.getByLabel('upload a roster').setInputFiles({
    name: 'class.csv',
    mimeType: 'text/csv',
    buffer: iconv.encode(roster, 'windows-1250'),
  });
  await button(page, 'Preview').click();
  await expect(dialog).toContainText('Both "Work email" and "Home email" could hold');
  await expect(button(page, /^Assign \d/)).toBeDisabled();

  await dialog.getByLabel('Addresses from').selectOption('2');
  await dialog.getByLabel(/^Names from/).selectOption('0');
  await dialog.getByLabel('Surnames from').selectOption('1');
  await expect(dialog).toContainText(`Jiøí Dvoøáèek · ${student}`);
  await expect(dialog.getByRole('group', { name: '1 row left out' })).toContainText('Row 3: Ann');
  const encoding = dialog.getByLabel('Encoding');
  await expect(encoding.locator(':checked')).toHaveText('Western (Windows-1252)');
  await encoding.selectOption('windows-1250');
  await expect(dialog).toContainText(`Jiří Dvořáček · ${student}`);
  await expectUsable(page);

  await button(page, 'Go back').click();
  await dialog.getByLabel('Class name').fill('3B');
  await button(page, 'Preview').click();
  await confirm(page, 'Assign 1 seat');
  await expect(page.getByRole('region', { name: 'Holders' })).toContainText('Jiří Dvořáček');
});

test('a roster that is changed while its preview is on the way gets a new one', async ({
  page,
  shop,
}) => {
  const teacher = await shop.createUser();
  const list = page.getByLabel('Paste the students');
  await shop.buy(teacher.email, [seats(1)]);
  await openAs(page, '/my/seats', teacher);
  await button(page, 'Assign seats').click();
  await list.fill('wrong@school.example');
  await page.route(
    '**/seat-assignments/preview',
    async (route) => {
      await list.fill('right@school.example');
      await route.continue();
    },
    { times: 1 },
  );
  const answered = page.waitForEvent('requestfinished', (sent) => sent.url().endsWith('/preview'));
  await button(page, 'Preview').click();
  await answered;
  await button(page, 'Preview').click();
  await expect(page.getByRole('group', { name: '1 student' })).toHaveText('right@school.example');
});

test('a pasted list that is too long assigns nobody, and is still there to shorten @journey', async ({
  page,
  shop,
}) => {
  const teacher = await shop.createUser();
  const [first, second, third] = [newEmail(), newEmail(), newEmail()];
  await shop.buy(teacher.email, [seats(2)]);
  await openAs(page, '/my/seats', teacher);

  const list = page.getByLabel('Paste the students’ e-mail addresses');
  await button(page, 'Assign seats').click();
  await list.fill(`${first}\n${second}\n${third}`);
  await button(page, 'Preview').click();
  await expect(page.getByRole('dialog')).toContainText('You need 1 more seat');
  await expect(button(page, 'Assign 3 seats')).toBeDisabled();
  await button(page, 'Go back').click();
  await expect(list).toHaveValue(`${first}\n${second}\n${third}`);
  await list.fill(`${first}\n${second}`);
  await button(page, 'Preview').click();
  await confirm(page, 'Assign 2 seats');

  await button(page, `Release the seat of ${first}`).click();
  await confirm(page, 'Release 1 seat');
  await expect(page.getByRole('region', { name: 'Holders' }).getByRole('listitem')).toContainText([
    second,
  ]);
  await expect(page.getByText('1 of 2 seats assigned, 1 free')).toBeVisible();
});

test('among 5,000 seats, one is found by its key and a device freed, with a page of them loaded', async ({
  page,
  shop,
}) => {
  const school = await shop.createUser();
  const { keys } = await shop.buy(school.email, [seats(5000, 'annual')]);
  const activate = (deviceName: string) =>
    send(`${shop.url}/api/activations`, {
      body: { key: keys[2500], deviceId: deviceName, deviceName },
    });
  await activate('Stolen laptop');
  await activate('Desktop');
  expect((await activate('New laptop')).ok).toBe(false);

  await openAs(page, '/licenses', school);
  await expect(licenceKeys(page)).toHaveCount(20);
  await expect(page.getByRole('table', { name: 'Totals' })).toContainText('5,000');
  await button(page, /^Details/)
    .first()
    .click();
  await expect(page.getByRole('table', { name: 'Licences' })).toContainText('Devices (0 of 2)');
  await expectUsable(page);
  await button(page, /^Details/)
    .first()
    .click();
  await button(page, 'Show more licences').click();
  await expect(licenceKeys(page)).toHaveCount(40);
  await page.getByLabel('Status').selectOption('Revoked');
  await button(page, 'Show all licences').click();
  await page.getByLabel('Search').fill(keys[2500].toLowerCase().replaceAll('-', ' '));
  await expect(licenceKeys(page)).toHaveText([keys[2500]]);

  await button(page, 'Devices (2 of 2)').click();
  await button(page, 'Free Stolen laptop').dblclick();
  await expect(page.getByRole('dialog')).toContainText('Stolen laptop is freed');
  await expectUsable(page);
  await page.keyboard.press('Escape');
  await expect(button(page, 'Devices (1 of 2)')).toBeFocused();
  expect((await activate('New laptop')).ok).toBe(true);
});
