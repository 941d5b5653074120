import { signIn } from '../support/pages';
import { send } from '../support/shop-client';
import { expect, newEmail, test } from '../support/test';
import { admin, confirm, expectUsable, navigation, openConsole } from './steps';

const ownersPages = ['inbox', 'figures', 'licences', 'releases', 'staff', 'tokens', 'audit'];

test('staff are added, given another role and removed while their console is open', async ({
  page,
  context,
  shop,
  allowErrors,
}) => {
  allowErrors(/40[13] .*api\/admin/);
  const colleague = await shop.createUser(newEmail('colleague'));
  // The owner's browser has no part in the colleague's, which must keep its own sign-in.
  const desk = await (await context.browser()!.newContext()).newPage();
  await openConsole(desk, shop, 'owner', '/staff');
  const row = desk.getByRole('row', { name: colleague.email });
  const heading = page.getByRole('heading', { level: 1 });

  await page.goto('/console/tokens');
  await signIn(page, colleague);
  await expect(heading).toHaveText('The console is for staff');

  await desk.getByRole('button', { name: 'Add a member' }).press('Enter');
  await desk.keyboard.type('not an address');
  await desk.keyboard.press('Enter');
  await expect(desk.getByLabel('E-mail address')).toHaveAccessibleDescription(/Enter an address/);
  await expectUsable(desk);
  await desk.getByLabel('E-mail address').fill(` ${colleague.email.toUpperCase()}`);
  await desk.getByLabel('Owner').check();
  await confirm(desk, 'Add to staff', 'Joins today');
  await expect(row).toContainText('Owner');
  await expectUsable(desk);
  await page.getByRole('button', { name: 'Check again' }).click();
  await expect(heading).toHaveText('Tokens');

  await row.getByRole('button', { name: 'Change role' }).click();
  await confirm(desk, 'Make support', 'Moves to the help desk');
  await navigation(page).getByRole('link', { name: 'Staff' }).click();
  await expect(heading).toHaveText('This page is for owners');

  await test.step('support sees no owner’s page, and asks for none of their data', async () => {
    await expect(navigation(page).getByRole('link')).toHaveText(['Search']);
    const asked = new Set();
    page.on('request', (request) => asked.add(/\/api\/admin\/(.*)/.exec(request.url())?.[1]));
    for (const path of ownersPages) {
      await page.goto(`/console/${path}`);
      await expect(heading).toHaveText('This page is for owners');
    }
    expect([...asked].filter(Boolean)).toEqual(['me']);
  });

  await row.getByRole('button', { name: 'Remove' }).click();
  await confirm(desk, 'Remove from staff', 'Has left');
  await expect(desk.locator(':focus')).toContainText('is no longer on the staff');
  await expect(row).toBeHidden();
  await page.getByRole('main').getByRole('searchbox').fill('anybody');
  await page.keyboard.press('Enter');
  await expect(heading).toHaveText('The console is for staff');
  await desk.context().close();
});

test('a token needs a sign-in from the last 15 minutes, is shown once, and ends when revoked', async ({
  page,
  shop,
  allowErrors,
}) => {
  allowErrors(/403 .*admin\/tokens/);
  const name = newEmail('desk').replace(/@.*/, '');
  const owner = await openConsole(page, shop, 'owner', '/tokens');
  await shop.control('users/actions', { user: owner.email, action: 'age-sessions' });
  // The token in the browser is from before that, until a refusal has it refreshed.
  await page.route('**/api/admin/me', (route) => route.fulfill({ status: 401 }), { times: 1 });
  allowErrors(/401 .*admin\/me/);
  await page.reload();

  const dialog = page.getByRole('dialog');
  async function fillIn() {
    await page.getByRole('button', { name: 'Create a token' }).press('Enter');
    await page.keyboard.type(name);
    await page.keyboard.press('Tab');
    await page.keyboard.press('ArrowDown');
    await expect(dialog.getByLabel('Support')).toBeChecked();
  }
  await fillIn();
  await dialog.getByLabel('Reason').fill('For the help desk');
  await expectUsable(page);
  await page.keyboard.press('Enter');
  await expect(dialog).toContainText('Nothing has changed yet');
  expect(JSON.stringify(await admin(shop, 'tokens'))).not.toContain(name);
  await dialog.getByRole('button', { name: 'Sign in again' }).click();
  await signIn(page, owner);

  await fillIn();
  await expect(dialog.getByLabel('Reason')).toHaveValue('For the help desk');
  await dialog.getByRole('button', { name: 'Create token' }).dblclick();
  const token = await dialog.getByText(/^aerodeck_/).innerText();
  await expectUsable(page);
  expect(await shop.api('/api/admin/me', { token })).toEqual({ name, role: 'support' });
  await confirm(page, 'Done');
  await expect(page.getByText(token)).toBeHidden();

  await page.getByRole('button', { name: 'Create a token' }).click();
  await dialog.getByLabel('Name').fill(`${name}-team`);
  await dialog.getByRole('textbox', { name: 'Modules' }).fill('Account, courses');
  await dialog.getByLabel('Reason').fill('For their pipeline');
  await page.keyboard.press('Enter');
  await confirm(page, 'Done');
  await expect(page.getByRole('row', { name: `${name}-team` })).toContainText('account, courses');

  await page.getByRole('button', { name: `Revoke ${name}`, exact: true }).click();
  await confirm(page, 'Revoke token');
  await expect(page.getByRole('row', { name: `${name} Support` })).toContainText('Revoked');
  expect((await send(`${shop.url}/api/admin/me`, { token })).status).toBe(401);
  await expectUsable(page);
});
