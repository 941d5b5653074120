import { expect, type Page } from '@playwright/test';
import { button, confirm } from './steps';

/** As the owner or an admin, who is signed in. */
export async function invite(
  page: Page,
  email: string,
  role: 'Admin' | 'Instructor',
  shopUrl = '',
) {
  await page.goto(`${shopUrl}/my/people`);
  await button(page, 'Invite someone').click();
  await page.getByRole('dialog').getByLabel('E-mail address').fill(email);
  await page.getByRole('radio', { name: new RegExp(`^${role}`) }).check();
  await confirm(page, 'Send invitation');
}

export const switcher = (page: Page) => page.getByRole('combobox', { name: 'Account' });

/** On any page of the account area. The page is then on the account that was joined. */
export async function acceptInvitation(page: Page) {
  await button(page, 'Accept invitation').click();
  await expect(button(page, 'Leave')).toBeVisible();
}

/** By its label, such as "Sky School (admin)" or "Your own account". */
export const switchAccount = (page: Page, label: string) => switcher(page).selectOption({ label });
