import { expect, newEmail, test } from '../support/test';
import { assignClass, changeLastDay, dayIn, expectCourseEnded, previewClass } from './course-steps';
import { acceptInvitation } from './member-steps';
import {
  button,
  confirm,
  expectUsable,
  licenceKeys,
  openAs,
  openSection,
  seats,
  switchTo,
} from './steps';

test.use({ locale: 'en-GB', timezoneId: 'Europe/Berlin' });

const inWords = (day: string) =>
  new Date(day).toLocaleDateString('en-GB', { dateStyle: 'long', timeZone: 'UTC' });

test('a course is shown to its school and its student, and its seats come back', async ({
  page,
  startShop,
}) => {
  const shop = await startShop();
  const [school, student] = [await shop.createUser(), await shop.createUser(newEmail('student'))];
  const [idle, lastDay] = [newEmail('idle'), await dayIn(shop, 20)];
  await shop.buy(school.email, [seats(3, 'annual')]);
  await openAs(page, `${shop.url}/my/seats`, school);
  await assignClass(page, { className: 'Spring <b>', students: [student.email, idle], lastDay });
  await expect(page.getByRole('region', { name: 'Classes' })).toContainText(inWords(lastDay));

  await openSection(page, 'Overview');
  await switchTo(page, student);
  const seat = page.getByRole('region', { name: 'Assigned to you' });
  await expect(seat).toContainText(`Last day of the course${inWords(lastDay)}`);
  await expect(seat).not.toContainText('Valid until');
  await expectUsable(page);
  const body = { key: await licenceKeys(page).innerText(), deviceId: 'laptop' };
  await shop.api('/api/activations', { body });

  await switchTo(page, school);
  const table = page.getByRole('table', { name: 'Seats by product and class' });
  await expect(table.getByRole('row', { name: 'Spring <b>' }).getByRole('cell')).toHaveText([
    '2',
    '1',
  ]);
  await expect(table.getByRole('row', { name: 'Total' }).getByRole('cell')).toHaveText(['3', '1']);
  const list = (name: string) => page.getByRole('region', { name }).getByRole('listitem');
  await expect(list('Never activated')).toContainText([idle]);
  await expect(list('Coming up')).toContainText([`ends on ${inWords(lastDay)}`, '3 seats renew']);
  await expectUsable(page);

  await shop.advanceClock(22);
  await expectCourseEnded(shop, school, 'Spring <b>');
  await page.goto(`${shop.url}/my/seats`);
  await expect(page.getByText('0 of 3 seats assigned, 3 free')).toBeVisible();
});

test('a last day is set later, refused when past or overtaken, and removed', async ({
  page,
  shop,
  allowErrors,
}) => {
  allowErrors(/status of 40[09].*course-ends/);
  const school = await shop.createUser();
  const [dialog, classes] = [
    page.getByRole('dialog'),
    page.getByRole('region', { name: 'Classes' }),
  ];
  await shop.buy(school.email, [seats(2, 'annual')]);
  await openAs(page, '/my/seats', school);
  await assignClass(page, { className: 'Evening', students: [newEmail()] });

  await button(page, 'Set last day of Evening').click();
  await dialog.getByLabel('Last day').fill(await dayIn(shop, -3));
  await dialog.getByRole('button', { name: 'Set last day' }).click();
  await expect(dialog).toContainText('That last day has passed');
  await expectUsable(page);

  const end = { lastDay: await dayIn(shop, 30), timeZone: 'Asia/Tokyo' };
  await shop.api('/api/course-ends', {
    token: school.idToken,
    body: { className: 'evening', end },
  });
  await dialog.getByLabel('Last day').fill(await dayIn(shop, 10));
  await dialog.getByRole('button', { name: 'Set last day' }).click();
  await expect(dialog).toContainText('has been changed since');
  await confirm(page, 'Back to the page');
  await expect(classes).toContainText(`${inWords(end.lastDay)} (Asia/Tokyo time)`);

  await button(page, 'Change last day of Evening').click();
  await dialog.getByLabel('Last day').press('Backspace');
  await expect(dialog).toContainText('Finish the date');
  await expect(dialog.getByRole('button', { name: 'last day' })).toBeDisabled();
  await confirm(page, 'Go back');

  await changeLastDay(page, 'Evening', '');
  await expect(page.getByText('Evening has no last day. 1 student is told')).toBeVisible();
});

test('students who join a class are shown its last day, and cannot bring another', async ({
  page,
  shop,
}) => {
  const [school, lastDay] = [await shop.createUser(), await dayIn(shop, 20)];
  const dialog = page.getByRole('dialog');
  await shop.buy(school.email, [seats(2, 'annual')]);
  await openAs(page, '/my/seats', school);
  await assignClass(page, { className: 'Evening', students: [newEmail()], lastDay });

  const next = { className: 'EVENING', students: [newEmail()], lastDay: await dayIn(shop, 90) };
  await previewClass(page, next);
  await expect(dialog).toContainText('Evening has students already');
  await expect(button(page, 'Assign 1 seat')).toBeDisabled();
  await expectUsable(page);
  await button(page, 'Go back').click();
  await dialog.getByLabel('Last day').fill('');
  await button(page, 'Preview').click();
  await expect(dialog).toContainText(`Their last day is ${inWords(lastDay)}`);
  await confirm(page, 'Assign 1 seat');
  await expect(page.getByText(`2 seats · Last day ${inWords(lastDay)}`)).toBeVisible();
});

test('an instructor starts a course, and has the overview without prices', async ({
  page,
  shop,
}) => {
  const [school, instructor] = [await shop.createUser(), await shop.createUser()];
  await shop.buy(school.email, [seats(2, 'annual')]);
  const body = { email: instructor.email, role: 'instructor' };
  await shop.api('/api/members', { token: school.idToken, body });
  await openAs(page, '/my', instructor);
  await acceptInvitation(page);
  await page.getByRole('link', { name: 'Manage seats' }).click();
  const [student, lastDay] = [newEmail(), await dayIn(shop, 20)];
  await assignClass(page, { className: 'Evening', students: [student], lastDay });
  await openSection(page, 'Overview');
  await expect(page.getByRole('region', { name: 'Coming up' })).toContainText('Evening ends on');
  await expect(page.getByRole('region', { name: 'Never activated' })).toContainText(student);
  await expect(page.getByRole('main')).not.toContainText('€');
  await expectUsable(page);
});

test('a hobbyist with a trainer sees nothing of a school', async ({ page, shop }) => {
  const pilot = await shop.createUser();
  await shop.buy(pilot.email, [seats(1)]);
  const asked: string[] = [];
  page.on('request', (request) => asked.push(request.url()));
  await openAs(page, '/my', pilot);
  await expect(licenceKeys(page)).toHaveCount(1);
  await expect(page.getByRole('main')).not.toContainText(/class|course|Never activated/i);
  expect(asked.join()).not.toMatch(/seat-overview|licence-summary/);
});
