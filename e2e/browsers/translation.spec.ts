import type { Page } from '@playwright/test';
import { button, choose, holdScripts, priceBlock, summary } from '../catalogue/steps';
import { expect, test, trainer } from '../embed/hosts';
import { interactive } from '../support/pages';
import { translatePages } from '../support/translator';

// The tests tagged @journey run translated too. These cover what they do not.

const translatedPrice = (page: Page) => priceBlock(page).locator('[part=price] font font').first();

async function expectAmountsToFollow(page: Page) {
  await choose(page, 'Windows', 'Personal', 'Monthly');
  await expect(translatedPrice(page)).toHaveText('€49.99');
  await page.getByRole('textbox', { name: 'Quantity' }).fill('10');
  await expect(translatedPrice(page)).toHaveText('€450.00');
  await choose(page, 'iOS', 'Annual');
  await expect(priceBlock(page)).toContainText('€4,500.00 per year');
  await button(page, 'Continue').click();
  await expect(summary(page)).toContainText('Due today€4,500.00');
}

test('a page that was translated before its scripts came shows true amounts', async ({ page }) => {
  await translatePages(page);
  const release = await holdScripts(page);
  await page.goto('/buy-fms-trainer/B738', { waitUntil: 'commit' });
  await expect(page.locator('h1 font font').first()).toBeVisible();
  release();
  await interactive(page);
  await expectAmountsToFollow(page);
});

test('a translated element shows true amounts, and changes no prototype of its site', async ({
  page,
  openHost,
}) => {
  await translatePages(page);
  await openHost(trainer);
  await expectAmountsToFollow(page);
  expect(await page.evaluate('`${Node.prototype.removeChild}`')).toContain('[native code]');
});

test('amounts stay true when a script of the page translates each change at once', async ({
  page,
}) => {
  await page.addInitScript(() =>
    new MutationObserver(() => {
      for (const parent of document.querySelectorAll('#root :not(font, svg *)')) {
        for (const text of [...parent.childNodes].filter((node) => node instanceof Text)) {
          const font = document.createElement('font');
          font.appendChild(document.createElement('font')).append(text.data);
          parent.insertBefore(font, text);
          parent.removeChild(text);
        }
      }
    }).observe(document, { subtree: true, childList: true, characterData: true }),
  );
  await page.goto('/buy-fms-trainer/B738');
  await interactive(page);
  await expectAmountsToFollow(page);
});
