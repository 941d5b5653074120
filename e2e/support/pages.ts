import { AxeBuilder } from '@axe-core/playwright';
import { expect, type Page } from '@playwright/test';
import { password, type ShopClient } from './shop-client';

export const cards = { accepted: '4242 4242 4242 4242', declined: '4000 0000 0000 0002' };

export function checkoutFrame(page: Page) {
  return page.getByTitle('Sandbox checkout').contentFrame();
}

/** Pays in the card form that the page shows. */
export async function payByCard(page: Page, card = cards.accepted) {
  const form = checkoutFrame(page);
  await form.getByLabel('Card number').fill(card);
  await form.getByRole('button', { name: /^(Pay|Save card)/ }).click();
}

/** Signs in with the widget that the page shows. */
export async function signIn(page: Page, user: { email: string; password?: string }) {
  await page.getByRole('tab', { name: 'Sign In' }).click();
  const form = page.locator('form[data-amplify-authenticator-signin]');
  await form.getByLabel('Email').fill(user.email);
  await form.getByLabel('Password', { exact: true }).fill(user.password ?? password);
  await form.locator('button[type=submit]').click();
  await expect(form).toBeHidden();
}

/** Signs up with the widget that the page shows, and enters the mailed code. */
export async function signUp(page: Page, shop: ShopClient, email: string) {
  await page.getByRole('tab', { name: 'Create Account' }).click();
  const form = page.locator('form[data-amplify-authenticator-signup]');
  await form.getByLabel('Email').fill(email);
  await form.getByLabel('Password', { exact: true }).fill(password);
  await form.getByLabel('Confirm Password').fill(password);
  await form.locator('button[type=submit]').click();

  const code = page.getByLabel('Confirmation Code');
  await code.fill(await shop.mailedCode(email));
  await page.getByRole('button', { name: 'Confirm', exact: true }).click();
  await expect(code).toBeHidden();
}

/** Waits until the route's content answers to input. */
export async function interactive(page: Page) {
  await page.waitForFunction(() => performance.getEntriesByName('aerodeck:interactive').length > 0);
}

/** Checks the page as it stands against WCAG 2.2 AA. */
export async function expectAccessible(page: Page) {
  const { violations } = await new AxeBuilder({ page })
    // The other mode opens a second page to join the results of frames.
    .setLegacyMode(page.frames().length === 1)
    .withTags(['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'])
    .analyze();
  const found = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
  expect(found, `Accessibility of ${page.url()}`).toEqual([]);
}
