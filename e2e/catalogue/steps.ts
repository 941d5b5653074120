import { randomUUID } from 'node:crypto';
import type { Line } from '@aerodeck/shared-domain';
import { expect, type Page } from '@playwright/test';
import { checkoutFrame } from '../support/pages';
import type { Shop } from '../support/shop';
import { newEmail } from '../support/shop-client';

export const suite = 'aerodeck-suite-b737-annual';
export const monthlyTrainer = 'win-fms-trainer-b738-personal-monthly';

export const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
export const summary = (page: Page) => page.getByRole('region', { name: 'Summary' });
export const heading = (page: Page) => page.getByRole('heading', { level: 1 });
export const priceBlock = (page: Page) => page.locator('[part=price-block]');
export const keys = (page: Page) => page.locator('[part=licence-key] code');
export const cartItems = (page: Page) =>
  page.getByRole('list', { name: 'Items in your cart' }).getByRole('listitem');

export async function choose(page: Page, ...names: string[]) {
  for (const name of names) await page.getByRole('radio', { name, exact: true }).check();
}

export async function addToCart(page: Page, link: string) {
  await page.goto(`/buy/${link}`);
  await button(page, 'Add to cart').click();
  await expect(page.getByText('Added to your cart.')).toBeVisible();
}

/** Puts text where the cart is stored, as an earlier visit would have. */
export async function storeCart(page: Page, cart: Line[] | string) {
  const text = typeof cart === 'string' ? cart : JSON.stringify({ format: 1, lines: cart });
  await page.addInitScript((value) => {
    if (location.hostname !== 'localhost' || localStorage.getItem('aerodeck.cart')) return;
    localStorage.setItem('aerodeck.cart', value);
  }, text);
}

/** A discount code that no other test uses. */
export async function makeCode(shop: Shop, terms: object) {
  const code = `SALE-${randomUUID().slice(0, 8).toUpperCase()}`;
  await shop.api('/api/admin/codes', { body: { code, ...terms }, token: shop.adminToken });
  return code;
}

export async function giveAddress(page: Page, email: string) {
  await page.getByLabel('E-mail address').fill(email);
  await button(page, 'Continue to payment').click();
}

/** Opens the card form, and gives the order that it is for. */
export async function openCardForm(page: Page, email = newEmail()) {
  const placed = page.waitForResponse('**/api/orders');
  await giveAddress(page, email);
  await expect(checkoutFrame(page).getByLabel('Card number')).toBeVisible();
  return (await placed).json();
}

export async function checkOut(page: Page) {
  await button(page, 'Checkout').click();
  await expect(heading(page)).toHaveText('Payment');
}

export async function expectThanks(page: Page) {
  await expect(heading(page)).toHaveText('Thank you for your order');
}

/** Holds back every script until the returned function is called. */
export async function holdScripts(page: Page) {
  let release = () => {};
  const released = new Promise<void>((resolve) => (release = resolve));
  await page.route(/\/modules\/.*\.js$/, async (route) => {
    await released;
    await route.continue();
  });
  return release;
}
