import { expect, type Page } from '@playwright/test';
import { interactive, payByCard, signUp } from '../support/pages';
import { newEmail, type ShopClient } from '../support/shop-client';

/** The shop's main job, through its pages alone. It ends on the new customer's licences. */
export async function buyAndSignUp(page: Page, shop: ShopClient, { fillsInAddress = true } = {}) {
  const email = newEmail();
  await page.goto(`${shop.url}/buy-fms-trainer`);
  await interactive(page);
  for (const name of [/B738/, /Windows/, /Personal/, /Annual/]) {
    await page.getByRole('radio', { name }).check();
  }
  await page.getByRole('button', { name: 'Continue' }).click();
  await page.getByRole('button', { name: 'Checkout' }).click();
  await page.getByLabel('E-mail address').fill(email);
  await page.getByRole('button', { name: 'Continue to payment' }).click();
  await payByCard(page);

  await expect(page.getByRole('heading', { name: 'Your licence key' })).toBeVisible();
  const key = await page.getByRole('main').locator('code').innerText();
  await expect.poll(async () => (await shop.mail(email))[0]?.text).toContain(key);

  await page.getByRole('link', { name: 'Create your account' }).click();
  await expect(page.getByLabel('Email', { exact: true })).toHaveValue(fillsInAddress ? email : '');
  await signUp(page, shop, email);
  await expect(page).toHaveURL(`${shop.url}/licenses`);
  await expect(page.getByText(key)).toBeVisible();
  return { email, key };
}
