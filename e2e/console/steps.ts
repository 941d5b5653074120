import { expect, type Page } from '@playwright/test';
import { signIn } from '../support/pages';
import { newEmail, type Shop } from '../support/test';

export { expectUsable } from '../account/steps';

/** Calls an admin route with `ADMIN_TOKEN`. A body makes it a POST. */
export const admin = (shop: Shop, path: string, body?: unknown) =>
  shop.api(`/api/admin/${path}`, { body, token: shop.adminToken });

export async function createStaff(shop: Shop, role: 'support' | 'owner') {
  const user = await shop.createUser(newEmail(role));
  await admin(shop, 'staff', { email: user.email, role });
  return user;
}

export const navigation = (page: Page) => page.getByRole('navigation', { name: 'Console' });

/** Opens a page of the console as a new member of staff. */
export async function openConsole(page: Page, shop: Shop, role: 'support' | 'owner', path = '') {
  const user = await createStaff(shop, role);
  await page.goto(`${shop.url}/console${path}`);
  await signIn(page, user);
  await expect(navigation(page)).toBeVisible();
  return user;
}

/** Gives the open dialog a reason, confirms, and waits until the change has been made. */
export async function confirm(page: Page, name: string | RegExp, reason?: string) {
  const dialog = page.getByRole('dialog');
  if (reason) await dialog.getByLabel('Reason').fill(reason);
  await dialog.getByRole('button', { name }).click();
  await expect(dialog).toBeHidden();
}
