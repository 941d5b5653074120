import type { Page } from '@playwright/test';
import { buildExample } from '../../examples/build.js';
import { button, expect, payInShop, radio, storedProducts, test } from './hosts';

async function changeAircraft(page: Page) {
  await button(page, 'We fly Airbus').click();
  await expect(page.getByRole('radio', { name: /^A32/ })).toBeChecked();
}

/** What shows that each host's own code runs beside the shop's. */
const hosts: Record<string, (page: Page) => Promise<void>> = {
  async html(page) {
    await expect(radio(page, 'B738')).toBeChecked();
    await expect(button(page, 'Continue')).toHaveCSS('background-color', 'rgb(91, 63, 196)');
    await expect(page.locator('aerodeck-trainer [part=title]')).toHaveCSS('font-family', /Georgia/);
  },
  async react(page) {
    await expect(page.getByText('React 18.3.1 host')).toBeVisible();
    await changeAircraft(page);
  },
  vue: changeAircraft,
  async 'module-federation'(page) {
    await button(page, 'Show courses').click();
    await button(page, 'Book a course (remote on React 18.3.1)').click();
    await expect(button(page, 'Booked')).toBeVisible();
  },
};

for (const [name, useHost] of Object.entries(hosts)) {
  test(`the ${name} host sells a licence, and its cart is empty afterwards`, async ({
    page,
    shop,
    serve,
  }) => {
    const url = await serve(await buildExample(name, shop.url));
    await page.goto(url);
    await expect(button(page, 'Continue')).toBeEnabled();
    await useHost(page);
    await button(page, 'Continue').click();
    await button(page, 'Add to cart').click();
    if (name === 'react' || name === 'vue') {
      await expect(page.getByText('In your cart: 1')).toBeVisible();
    }
    expect(await storedProducts(page)).toHaveLength(1);

    await button(page, 'Checkout').first().click();
    await payInShop(page);
    expect(page.url()).toContain(`${shop.url}/order/`);
    await page.getByRole('link', { name: `Return to ${new URL(url).host}` }).click();
    await expect(page).toHaveURL(`${url}/`);
    await expect.poll(() => storedProducts(page)).toEqual([]);
  });
}

test('the html host’s own button sells one Suite on a double click, and thanks the buyer', async ({
  page,
  shop,
  serve,
}) => {
  await page.goto(await serve(await buildExample('html', shop.url)));
  await button(page, 'Buy a B737 Suite').dblclick();
  await payInShop(page);
  await page.getByRole('link', { name: /^Return to/ }).click();
  await expect(page.getByText('Thank you for your order of €1500.')).toBeVisible();
});
