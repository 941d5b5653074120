import type { Page } from '@playwright/test';
import { checkoutFrame, expectAccessible, interactive, payByCard } from '../support/pages';
import { expect, newEmail, test } from '../support/test';
import { expectThanks, giveAddress, holdScripts, monthlyTrainer, storeCart, suite } from './steps';

const prerendered = [
  '/',
  '/buy-fms-trainer',
  '/buy-fms-trainer/B737?platform=ios&licence=personal&subscription=annual',
  '/buy-aerodeck-suite',
  '/buy-aerodeck-suite/A320',
  '/buy-aerodeck-suite/B38M',
  '/win-fms-trainer-system-requirements',
  '/ios-fms-trainer-system-requirements',
  '/cart',
];

const cart = [
  { product: suite, quantity: 2, addOns: ['hud'] },
  { product: monthlyTrainer, quantity: 46 },
];

const painted = (page: Page) =>
  page.evaluate(
    () => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))),
  );

function layoutShift(page: Page) {
  return page.evaluate(() => {
    const observer = new PerformanceObserver(() => {});
    observer.observe({ type: 'layout-shift', buffered: true });
    return observer.takeRecords().reduce((sum, entry) => sum + entry.toJSON().value, 0);
  });
}

async function expectUsable(page: Page) {
  await expectAccessible(page);
  const overflow = await page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
  expect(overflow, `Sideways scrolling of ${page.url()}`).toBeLessThanOrEqual(0);
}

for (const viewport of [
  { width: 360, height: 800 },
  { width: 1280, height: 900 },
]) {
  test.describe(`at ${viewport.width} px`, () => {
    test.use({ viewport });

    test('public pages can be read before their scripts arrive, and hold still when they do', async ({
      page,
    }) => {
      await storeCart(page, cart);
      for (const path of prerendered) {
        const release = await holdScripts(page);
        await page.goto(path, { waitUntil: 'commit' });
        await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
        await painted(page);
        release();
        await interactive(page);
        await painted(page);
        expect.soft(await layoutShift(page), `Layout shift of ${path}`).toBeLessThanOrEqual(0.01);
        await page.unrouteAll({ behavior: 'wait' });
      }
    });

    test('every step of a purchase passes axe and fits the screen', async ({ page }) => {
      await storeCart(page, cart);
      for (const path of [
        '/buy-fms-trainer/B738?platform=ios&licence=personal&subscription=annual&quantity=49',
        `/buy/${suite}/5001?addOns=hud,wings`,
        '/cart',
        '/pay',
      ]) {
        await page.goto(path);
        await interactive(page);
        await expectUsable(page);
      }
      await giveAddress(page, newEmail('a-pilot-whose-address-is-wider-than-a-telephone'));
      await expect(checkoutFrame(page).getByLabel('Card number')).toBeVisible();
      await expectUsable(page);
      await payByCard(page);
      await expectThanks(page);
      await expectUsable(page);
    });
  });
}
