import { writeFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import { signUp } from '../support/pages';
import { expect, newEmail, test } from '../support/test';
import {
  button,
  checkOut,
  confirm,
  expectUsable,
  licenceCard,
  licenceKeys,
  openAs,
  openSection,
  suite,
  switchTo,
} from './steps';

async function offerTo(page: Page, email: string) {
  await button(page, 'Transfer').click();
  await page.getByLabel('Recipient’s e-mail address').fill(email);
  await confirm(page, 'Send offer');
}

test('a hobbyist with an imported licence signs up, catches up and transfers it', async ({
  page,
  shop,
}, testInfo) => {
  const [seller, buyer] = [newEmail('hobbyist'), await shop.createUser()];
  const key = '00737-OLD1-KEY2';
  const file = testInfo.outputPath('licences.csv');
  await writeFile(
    file,
    'key,email,product,purchased,support_until,add_ons\n' +
      `${key},${seller},${suite.product},2018-05-20,2022-05-20,hud\n`,
  );
  expect(await shop.cli('licences', 'import', file)).toMatchObject({ status: 0 });

  await page.goto('/licenses');
  await signUp(page, shop, seller);
  await expect(licenceCard(page, key)).toContainText(/Support ended on\s*19 May 2022/);
  await page.getByRole('link', { name: 'Extend support' }).click();
  await expect(page.getByRole('checkbox', { name: /\d+ months lapsed/ })).toBeChecked();
  await checkOut(page);

  await page.goto('/licenses');
  const supportUntil = page.locator('dt:text-is("Support until") + dd');
  const paidUntil = await supportUntil.innerText();
  await button(page, 'Transfer').click();
  await page.getByLabel('Recipient’s e-mail address').fill('typo@gmail');
  await button(page, 'Send offer').click();
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText(
    'Enter an address such as',
  );
  await button(page, 'Go back').click();
  await offerTo(page, buyer.email);
  await switchTo(page, buyer);
  await expect(page.getByText(`${seller} offers you their`)).toContainText('Head-up Display');
  await expectUsable(page);
  await button(page, 'Accept').click();
  await confirm(page, 'Accept offer');

  const card = licenceCard(page, 'Aerodeck B737 Suite');
  await expect(card).toContainText(/Renewal\s*Off.*Head-up Display/);
  await expect(supportUntil).toHaveText(paidUntil);
  await expect(licenceKeys(page)).not.toHaveText(key);

  await switchTo(page, { email: seller });
  await expect(page.getByText('No licences yet')).toBeVisible();
  await openSection(page, 'Subscriptions');
  await expect(page.getByText('Licence transferred')).toBeVisible();
  await expect(button(page, 'Resume subscription')).toBeHidden();
});

test('either side can back out of a transfer, and the key stays', async ({
  page,
  shop,
  allowErrors,
}) => {
  allowErrors(/status of 409/);
  const [owner, recipient] = [await shop.createUser(), await shop.createUser()];
  const { keys } = await shop.buy(owner.email, [suite]);
  await openAs(page, '/licenses', owner);

  await button(page, 'Transfer').click();
  await page.getByLabel('Recipient’s e-mail address').fill(owner.email);
  await page.keyboard.press('Enter');
  await expect(page.getByRole('dialog').getByRole('alert')).toBeVisible();
  await expectUsable(page);
  await button(page, 'Go back').click();

  await offerTo(page, recipient.email);
  await button(page, 'Withdraw offer').click();
  await confirm(page, 'Withdraw offer');
  await offerTo(page, recipient.email);
  await switchTo(page, recipient);
  await button(page, 'Decline').click();
  await confirm(page, 'Decline offer');
  await switchTo(page, owner);
  await expect(licenceKeys(page)).toHaveText(keys);
  await expect(button(page, 'Transfer')).toBeVisible();
});
