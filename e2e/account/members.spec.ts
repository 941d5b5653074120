import { readFile } from 'node:fs/promises';
import { joinAccount } from '../routes/school';
import { signUp } from '../support/pages';
import { expect, newEmail, test } from '../support/test';
import { acceptInvitation, invite, switchAccount, switcher } from './member-steps';
import {
  button,
  confirm,
  expectUsable,
  licenceKeys,
  openAs,
  openSection,
  seats,
  suite,
  switchTo,
} from './steps';

const sections = (page) =>
  page.getByRole('navigation', { name: 'Account sections' }).getByRole('link');

async function schoolWith(shop, role) {
  const [owner, member] = [await shop.createUser(), await shop.createUser()];
  const { keys } = await shop.buy(owner.email, [seats(2)]);
  const call = { token: owner.idToken };
  await shop.api('/api/account-name', { ...call, method: 'PUT', body: { name: 'Sky School' } });
  const id = await joinAccount(shop, owner, member, role);
  const remove = () => shop.api(`/api/members/${id}`, { ...call, method: 'DELETE' });
  return { owner, member, keys, remove };
}

test('a hobbyist has one quiet way in, and an invited instructor signs up to seats alone', async ({
  page,
  shop,
}) => {
  const [owner, email] = [await shop.createUser(), newEmail()];
  await shop.buy(owner.email, [suite, seats(2, 'annual')]);
  await openAs(page, '/my', owner);
  await expect(licenceKeys(page)).toHaveCount(3);
  await expect(sections(page)).toHaveCount(6);
  await expect(switcher(page)).toBeHidden();
  await page.getByRole('link', { name: 'Share this account' }).click();
  await page.getByLabel('Account name').fill('Sky School');
  await button(page, 'Save name').click();
  await expect(page.getByText('Saved.')).toBeVisible();
  await invite(page, email, 'Instructor');
  await expect(page.getByRole('row', { name: email })).toContainText('Invited until');
  await expectUsable(page);

  await page.getByRole('banner').getByRole('button', { name: 'Sign out' }).click();
  await signUp(page, shop, email);
  await expect(page.getByText('You are invited to Sky School')).toBeVisible();
  await acceptInvitation(page);
  await expect(sections(page)).toHaveText(['Overview', 'Seats', 'Security']);
  await page.getByRole('link', { name: 'Open the seats' }).click();
  await expect(page.getByText('0 of 2 seats assigned')).toBeVisible();
  await openSection(page, 'Overview');
  await expect(page.getByRole('region', { name: 'Seats' })).toContainText('FMS Trainer');
  await expect(page.getByRole('main')).not.toContainText('€');
  await expectUsable(page);
});

test('each tab keeps its account, and falls back to its own after a removal', async ({
  page,
  context,
  shop,
  allowErrors,
}) => {
  const { member, keys, remove } = await schoolWith(shop, 'admin');
  const own = await shop.buy(member.email, [suite]);
  await openAs(page, '/licenses', member);
  await expect(licenceKeys(page)).toHaveText(own.keys);
  await switchAccount(page, 'Sky School (admin)');
  await expect(page.getByText(own.keys[0])).toHaveCount(0);
  await expect(licenceKeys(page)).toHaveCount(2);

  const second = await context.newPage();
  await second.goto('/licenses');
  await expect(licenceKeys(second)).toHaveCount(2);
  await switchAccount(second, 'Your own account');
  await expect(licenceKeys(second)).toHaveText(own.keys);
  await page.reload();
  const download = page.waitForEvent('download');
  await button(page, 'Export CSV').click();
  expect(await readFile(await (await download).path(), 'utf8')).toContain(keys[0]);

  await remove();
  allowErrors(/status of 403/);
  await openSection(page, 'Seats');
  await expect(page.getByText('You are no longer a member of Sky School')).toBeVisible();
  await openSection(page, 'Licences');
  await expect(licenceKeys(page)).toHaveText(own.keys);
  await expect(switcher(page)).toBeHidden();
});

test('the new owner removes the former one, replaces the keys, and the history says so', async ({
  page,
  shop,
}) => {
  const { owner, member, keys } = await schoolWith(shop, 'instructor');
  await openAs(page, '/my/people', owner);
  await button(page, /^Hand over/).click();
  await confirm(page, 'Offer the account');
  await switchTo(page, member);
  await button(page, 'Take over').click();
  await confirm(page, 'Become the owner');
  await expect(page.getByRole('row', { name: member.email })).toContainText('Owner');

  await button(page, /^Remove/).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Remove member' }).click();
  await expect(page.getByRole('dialog')).toContainText('may have copied 2 keys');
  await expectUsable(page);
  await confirm(page, 'Replace 2 keys');
  await openSection(page, 'History');
  await expect(page.getByRole('row', { name: 'Replaced 2 keys' })).toContainText(member.email);
  await expectUsable(page);
  await openSection(page, 'Licences');
  await expect(licenceKeys(page)).toHaveCount(2);
  await expect(page.getByText(keys[0])).toHaveCount(0);
});
