import type { Page } from '@playwright/test';
import { button, confirm, licenceKeys, openAs, seats } from '../account/steps';
import { field, openSignIn, refusal, submitSignIn, widget } from '../auth/steps';
import { expect, test } from '../embed/hosts';
import { newEmail } from '../support/test';

const focused = (page: Page) => page.getByRole('main').locator(':focus');

test('a dialog whose opener has gone gives the focus to the next row', async ({ page, shop }) => {
  const teacher = await shop.createUser();
  await shop.buy(teacher.email, [seats(2)]);
  await openAs(page, '/my/seats', teacher);
  await button(page, 'Assign seats').click();
  await page.getByLabel('Paste the students’').fill(`${newEmail()}\n${newEmail()}`);
  await button(page, 'Preview').click();
  await button(page, 'Assign 2 seats').waitFor();
  await expect(page.getByRole('dialog').locator(':focus')).toBeVisible();
  await confirm(page, 'Assign 2 seats');
  await expect(focused(page)).toBeVisible();

  const release = button(page, /^Release the seat/);
  await release.first().click();
  await page.keyboard.press('Escape');
  await expect(release.first()).toBeFocused();
  await release.first().click();
  await confirm(page, 'Release 1 seat');
  await expect(release).toHaveCount(1);
  await expect(button(page, /^Devices/)).toBeFocused();
});

test('Show more, a cleared filter and a freed device pass the focus on', async ({ page, shop }) => {
  const school = await shop.createUser();
  const { keys } = await shop.buy(school.email, [seats(21)]);
  for (const deviceId of ['Laptop', 'Desktop']) {
    await shop.api('/api/activations', { body: { key: keys[0], deviceId, deviceName: deviceId } });
  }
  await openAs(page, '/licenses', school);
  await button(page, 'Show more licences').click();
  await expect(licenceKeys(page)).toHaveCount(21);
  await expect(button(page, /^Details/).last()).toBeFocused();

  await page.getByLabel('Status').selectOption('Revoked');
  await button(page, 'Show all licences').click();
  await expect(focused(page)).toBeVisible();

  await page.getByLabel('Search').fill(keys[0]);
  await expect(licenceKeys(page)).toHaveCount(1);
  await button(page, 'Devices (2 of 2)').click();
  await button(page, /^Free/).first().click();
  await expect(button(page, /^Free/)).toHaveCount(1);
  await expect(button(page, /^Free/)).toBeFocused();
});

test('the focus stays in the widget through a refusal, and in the page after signing in and out', async ({
  page,
  shop,
  allowErrors,
}) => {
  allowErrors(refusal);
  const { email } = await shop.createUser();
  await openSignIn(page);
  await field(page, 'Email').fill(email);
  await field(page, 'Password').fill('a wrong guess');
  await page.keyboard.press('Enter');
  await expect(widget(page).getByRole('alert')).toBeVisible();
  await expect(field(page, 'Password')).toBeFocused();
  await button(page, 'Dismiss alert').click();
  await expect(widget(page).locator(':focus')).toBeVisible();

  await submitSignIn(page, email);
  await expect(widget(page)).toBeHidden();
  await expect(page.locator('main:focus-within')).toBeVisible();
  const header = page.getByRole('banner');
  await header.getByRole('button', { name: 'Sign out' }).click();
  await expect(header.getByRole('link', { name: 'Sign in' })).toBeFocused();
});

test('an element keeps the focus that it has, and takes none from its site', async ({
  page,
  openHost,
}) => {
  await openHost('<input aria-label="Search the site"><aerodeck-suite></aerodeck-suite>');
  await page.getByRole('button', { name: 'Continue' }).click();
  await page.getByRole('button', { name: 'Add to cart' }).click();
  await page.getByRole('link', { name: 'View cart' }).click();
  await page.getByRole('button', { name: /^Remove/ }).click();
  await expect(page.locator('aerodeck-suite :focus')).toBeVisible();

  await page.getByLabel('Search the site').click();
  await page.locator('aerodeck-suite').evaluate((suite) => suite.setAttribute('aircraft', 'B738'));
  await expect(page.getByRole('radio', { name: 'B737' })).toBeChecked();
  await expect(page.getByLabel('Search the site')).toBeFocused();
});
