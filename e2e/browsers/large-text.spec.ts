import type { Page } from '@playwright/test';
import { button, licenceKeys, openAs, seats, suite } from '../account/steps';
import { giveAddress, storeCart } from '../catalogue/steps';
import { expect, test, trainer } from '../embed/hosts';
import { interactive, payByCard } from '../support/pages';
import { newEmail } from '../support/test';

test.use({ viewport: { width: 360, height: 740 } });

/** Doubles the text as a phone's setting does, and lists what sticks out of the screen or its box. */
function overflowAtDoubleSize(page: Page) {
  return page.locator('body *').evaluateAll((elements: HTMLElement[]) => {
    const sizes = elements.map((element) => parseFloat(getComputedStyle(element).fontSize));
    elements.forEach((element, index) => (element.style.fontSize = `${2 * sizes[index]}px`));
    const sticksOut = (element: HTMLElement) => {
      const { left, right, width } = element.getBoundingClientRect();
      const { overflowX } = getComputedStyle(element);
      if (width <= 1 || element.closest('svg')) return false;
      const isCut = overflowX === 'hidden' && element.scrollWidth > element.clientWidth + 1;
      return isCut || left < 0 || right > (element.closest('dialog') ? 344 : 360);
    };
    const found = elements
      .filter(sticksOut)
      .map((element) => `${element.localName}: ${element.textContent.slice(0, 40)}`);
    const { scrollWidth } = document.documentElement;
    return scrollWidth > 360 ? [`The page is ${scrollWidth} px wide`, ...found] : found;
  });
}

async function expectToFit(page: Page) {
  await expect(page.locator('[part=loading]')).toHaveCount(0);
  expect.soft(await overflowAtDoubleSize(page), page.url()).toEqual([]);
  await page.locator('body *').evaluateAll((elements) => {
    for (const { style } of elements) style.removeProperty('font-size');
  });
}

test('at 200% text on a phone, the public pages and a purchase fit', async ({ page }) => {
  await storeCart(page, [{ ...suite, quantity: 12, addOns: ['hud'] }, seats(120, 'annual')]);
  for (const path of [
    '/',
    '/buy-fms-trainer/B738?platform=windows&licence=classroom&subscription=annual',
    '/buy-aerodeck-suite/B738',
    '/win-fms-trainer-system-requirements',
    '/ios-fms-trainer-system-requirements',
    '/extending-support-subscriptions',
    '/about',
    '/demo',
    '/sign-in',
    '/extend-support-subscription',
    `/buy/${suite.product}/12`,
    '/cart',
    '/pay',
  ]) {
    await page.goto(path);
    await interactive(page);
    if (/sign-in|extend-support/.test(path)) await page.getByRole('tablist').waitFor();
    await expectToFit(page);
  }
  await giveAddress(page, newEmail());
  await page.getByTitle('Sandbox checkout').waitFor();
  await expectToFit(page);
  await payByCard(page);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Thank you for your order');
  await expectToFit(page);
});

test('at 200% text on a phone, the account and its dialogs fit', async ({ page, shop }) => {
  const user = await shop.createUser();
  await shop.buy(user.email, [suite, seats(2, 'annual')]);
  await openAs(page, '/my', user);
  await licenceKeys(page).first().waitFor();
  await expectToFit(page);
  for (const [path, control] of [
    ['/licenses', /^Transfer/],
    ['/subscriptions', 'Change seats'],
    ['/my/seats', 'Assign seats'],
    ['/my/security', 'Delete account'],
  ] as const) {
    await page.goto(path);
    await button(page, control).first().waitFor();
    await expectToFit(page);
    await button(page, control).first().click();
    await expectToFit(page);
  }
  for (const path of ['/my/orders', '/buy-suite-nc-support-extension']) {
    await page.goto(path);
    await page.getByText('Aerodeck B737 Suite').first().waitFor();
    await expectToFit(page);
  }
});

test('at 200% text on a phone, an element fits its site', async ({ page, openHost }) => {
  await openHost(trainer);
  await page.getByRole('button', { name: 'Continue' }).waitFor();
  await expectToFit(page);
});
