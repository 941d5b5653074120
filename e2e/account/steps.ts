import { expect, type Page } from '@playwright/test';
import { expectAccessible, payByCard, signIn } from '../support/pages';

export const suite = { product: 'aerodeck-suite-b737-annual', quantity: 1 };

export const seats = (quantity: number, interval = 'monthly') => ({
  product: `win-fms-trainer-b738-personal-${interval}`,
  quantity,
});

export async function openAs(page: Page, path: string, user: { email: string }) {
  await page.goto(path);
  await signIn(page, user);
}

/** Signs out and in again as another customer, without loading the page again. */
export async function switchTo(page: Page, user: { email: string }) {
  await page.getByRole('banner').getByRole('button', { name: 'Sign out' }).click();
  await signIn(page, user);
}

export const button = (page: Page, name: string | RegExp) =>
  page.getByRole('main').getByRole('button', { name });

export async function openSection(page: Page, name: string) {
  await page.getByRole('navigation', { name: 'Account sections' }).getByText(name).click();
}

export const licenceKeys = (page: Page) => page.locator('[part=licence-key] code');

export const licenceCard = (page: Page, key: string) =>
  page.getByRole('listitem').filter({ hasText: key });

/** Presses the dialog's button and waits until the change has been made. */
export async function confirm(page: Page, name: string | RegExp) {
  await page.getByRole('dialog').getByRole('button', { name }).click();
  await expect(page.getByRole('dialog')).toBeHidden();
}

export async function checkOut(page: Page) {
  await button(page, 'Checkout').click();
  await button(page, 'Continue to payment').click();
  await payByCard(page);
  await expect(page.getByRole('heading', { name: 'Thank you for your order' })).toBeVisible();
}

/** The page as it stands passes axe and needs no sideways scrolling, on a phone and on a desk. */
export async function expectUsable(page: Page) {
  await expect(page.locator('[part=loading]')).toHaveCount(0);
  for (const width of [360, 1280]) {
    await page.setViewportSize({ width, height: 900 });
    await expectAccessible(page);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(
      width,
    );
  }
}
