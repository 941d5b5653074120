import type { Page } from '@playwright/test';
import type { Shop } from '../support/test';
import { expect, newEmail, test } from '../support/test';
import { button, confirm, expectUsable, openAs, openSection, seats, suite } from './steps';

// The page is one screen, and calls to the API stand for a second.

const { product } = seats(1);

async function customer(shop: Shop, ...lines: { product: string; quantity: number }[]) {
  const user = await shop.createUser();
  const keys = lines.length > 0 ? (await shop.buy(user.email, lines)).keys : [];
  const api = (path: string, body?: object, method?: string) =>
    shop.api(`/api/${path}`, { body, method, token: user.idToken });
  const assign = (emails: string[], className?: string) =>
    api('seat-assignments', { product, students: emails.map((email) => ({ email })), className });
  return { ...user, keys, api, assign };
}

const dialog = (page: Page) => page.getByRole('dialog');
const press = (page: Page, name: string | RegExp) =>
  dialog(page).getByRole('button', { name }).click();
const holders = (page: Page) => page.getByRole('region', { name: 'Holders' }).getByRole('listitem');

async function expectRefusal(page: Page, text: string) {
  await expect(dialog(page).getByRole('alert')).toContainText(text);
  await confirm(page, 'Back to the page');
}

test.beforeEach(({ allowErrors }) => allowErrors(/status of 409|ERR_FAILED/));

test('a release takes no seat that its dialog did not name', async ({ page, shop }) => {
  const owner = await customer(shop, seats(2));
  const [first, late, later] = [newEmail('s60'), newEmail('late'), newEmail('later')];
  await owner.assign([first], '3B');
  await openAs(page, '/my/seats', owner);

  await button(page, `Release the seat of ${first}`).click();
  await owner.api('seat-releases', { product });
  await owner.assign([late], '3B');
  await press(page, 'Release 1 seat');
  await expectRefusal(page, `The seat is now held by ${late}`);
  await expect(holders(page)).toContainText([late]);

  await button(page, 'Release class').click();
  await owner.assign([later], '3B');
  await press(page, 'Release 1 seat');
  await expectRefusal(page, 'out of date');
  await button(page, 'Release class').click();
  await confirm(page, 'Release 2 seats');
  await expect(page.getByText('0 of 2 seats assigned')).toBeVisible();
});

test('assigning shows a seat activated meanwhile, and the truth after a lost reply', async ({
  page,
  shop,
}) => {
  const owner = await customer(shop, seats(1));
  await openAs(page, '/my/seats', owner);
  await button(page, 'Assign seats').click();
  await page.getByLabel('Paste the students’ e-mail addresses').fill(newEmail());
  await press(page, 'Preview');
  await expect(button(page, 'Assign 1 seat')).toBeEnabled();
  await shop.api('/api/activations', { body: { key: owner.keys[0], deviceId: 'desk' } });
  await press(page, 'Assign 1 seat');
  await expect(dialog(page)).toContainText(/gets a new key.*out of date/);

  await page.route('**/api/seat-assignments', (route) => route.fetch().then(() => route.abort()), {
    times: 1,
  });
  await press(page, 'Assign 1 seat');
  await expect(page.getByText('1 of 1 seat assigned')).toBeVisible();
  await confirm(page, 'Assign 1 seat');
  await expect(page.getByText('1 student had a seat already')).toBeVisible();
  await expect(button(page, 'Devices (0 of 2)')).toBeVisible();
});

test('freeing a device shows that it has been activated again', async ({ page, shop }) => {
  const owner = await customer(shop, suite);
  const body = { key: owner.keys[0], deviceId: 'desk', deviceName: 'Desk PC' };
  await shop.api('/api/activations', { body });
  await openAs(page, '/licenses', owner);
  await button(page, 'Devices').click();
  await expect(dialog(page)).toContainText('Desk PC');
  await shop.api('/api/activations/deactivate', { body });
  await shop.api('/api/activations', { body });
  await press(page, 'Free Desk PC');
  await expect(dialog(page).getByRole('listitem')).toContainText(['already ended', 'Last seen']);
});

test('an old offer cannot be accepted, nor a taken one withdrawn, and the page says why', async ({
  page,
  shop,
}) => {
  const [other, user] = [await customer(shop, suite), await customer(shop)];
  const [{ id: licenceId }] = (await other.api('licences')).licences;
  const first = await other.api('transfers', { licenceId, email: user.email });
  await openAs(page, '/licenses', user);
  await button(page, 'Accept').click();
  await user.api(`transfers/${first.id}/accept`, {});
  const back = await user.api('transfers', { licenceId, email: other.email });
  await other.api(`transfers/${back.id}/accept`, {});
  await press(page, 'Accept offer');
  await expectRefusal(page, 'no longer yours');
  await expect(page.getByText('No licences yet')).toBeVisible();

  const again = await other.api('transfers', { licenceId, email: user.email });
  await user.api(`transfers/${again.id}/accept`, {});
  const last = await user.api('transfers', { licenceId, email: other.email });
  await page.reload();
  await button(page, 'Withdraw offer').click();
  await other.api(`transfers/${last.id}/accept`, {});
  await press(page, 'Withdraw offer');
  await expectRefusal(page, 'has been accepted');
  await expect(page.getByText('No licences yet')).toBeVisible();
});

test('a seat count raised elsewhere gives a new preview, whose students are named and can be chosen', async ({
  page,
  shop,
}) => {
  const owner = await customer(shop, seats(1));
  const students = ['ann', 'bob', 'cy', 'di'].map((name) => newEmail(name));
  await openAs(page, '/subscriptions', owner);
  await button(page, 'Change seats').click();
  await button(page, 'Increase seats').click();
  await expect(dialog(page)).toContainText('1 new key');
  const [{ id }] = (await owner.api('subscriptions')).subscriptions;
  await owner.api(`subscriptions/${id}/seats`, { product, seats: 4, dueNow: 100_000 }, 'PUT');
  await owner.assign(students);

  await press(page, /^Pay/);
  await expect(dialog(page).getByRole('alert')).toContainText('has changed since you saw this');
  const losing = dialog(page).getByRole('group', { name: '2 students will lose their seat' });
  await expect(losing.getByRole('listitem')).toHaveText([students[3], students[2]]);
  await press(page, 'Choose which seats end');
  await page.getByRole('checkbox', { name: students[0] }).check();
  await expect(dialog(page).getByRole('button', { name: 'Change seats' })).toBeDisabled();
  await page.getByRole('checkbox', { name: students[3] }).uncheck();
  await expect(losing.getByRole('listitem')).toHaveText([students[2], students[0]]);
  await expectUsable(page);
  await confirm(page, 'Change seats');

  await openSection(page, 'Seats');
  await expect(page.getByText('2 seats will end')).toBeVisible();
  await expect(holders(page).filter({ hasText: 'Ends on' })).toContainText([
    students[2],
    students[0],
  ]);
  await button(page, `Release the seat of ${students[0]}`).click();
  await confirm(page, 'Release 1 seat');
  await button(page, 'Assign seats').click();
  await page.getByLabel('Paste the students’ e-mail addresses').fill(newEmail());
  await press(page, 'Preview');
  await expect(dialog(page)).toContainText('This takes 1 seat that will end');
});
