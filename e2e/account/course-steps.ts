import { expect, type Page } from '@playwright/test';
import type { ShopClient } from '../support/shop-client';
import { button, confirm } from './steps';

/** The ISO day, in UTC, so many days after the billing clock's. */
export async function dayIn(shop: ShopClient, days: number) {
  const { now } = await shop.control('clock');
  return new Date(Date.parse(now) + days * 86_400_000).toISOString().slice(0, 10);
}

interface Course {
  className: string;
  students: string[];
  lastDay?: string;
}

/** On `/my/seats`, fills in the first trainer's dialog and asks for its preview. */
export async function previewClass(page: Page, { className, students, lastDay }: Course) {
  const dialog = page.getByRole('dialog');
  await button(page, 'Assign seats').first().click();
  await dialog.locator('textarea').fill(students.join('\n'));
  await dialog.getByLabel('Class name').fill(className);
  if (lastDay) await dialog.getByLabel('Last day').fill(lastDay);
  await button(page, 'Preview').click();
}

export async function assignClass(page: Page, course: Course) {
  await previewClass(page, course);
  await confirm(page, `Assign ${course.students.length} seat`);
}

/** On `/my/seats`. An empty day removes it. */
export async function changeLastDay(page: Page, className: string, lastDay: string) {
  await button(page, `last day of ${className}`).click();
  await page.getByRole('dialog').getByLabel('Last day').fill(lastDay);
  await confirm(page, lastDay ? 'Set last day' : 'Remove last day');
}

/** Once the clock is past its last day, waits until the course's seats have come back. */
export async function expectCourseEnded(shop: ShopClient, owner: { email: string }, name: string) {
  const subjects = async () => (await shop.mail(owner.email)).map(({ subject }) => subject);
  await expect.poll(subjects).toContainEqual(expect.stringContaining(`${name} has ended`));
}
