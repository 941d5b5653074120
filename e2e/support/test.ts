import { expect } from '@playwright/test';
import { strictTest } from '../../module-kit/browser/strict-test';
import { startShop, type Shop } from './shop';
import { translatePages } from './translator';

interface TestFixtures {
  /** Starts a shop for this test alone. */
  startShop: typeof startShop;
  /** Whether the browser translates every page. `npm test` runs `@journey` tests both ways. */
  translated: boolean;
}

export const test = strictTest.extend<TestFixtures, { shop: Shop }>({
  shop: [
    async ({}, use) => {
      const shop = await startShop();
      await use(shop);
      await shop.close();
    },
    { scope: 'worker', timeout: 180_000 },
  ],

  baseURL: ({ shop }, use) => use(shop.url),

  startShop: async ({}, use) => {
    const shops: Shop[] = [];
    await use(async (...options) => {
      const shop = await startShop(...options);
      shops.push(shop);
      return shop;
    });
    await Promise.all(shops.map((shop) => shop.close()));
  },

  translated: [false, { option: true }],

  // `startShop` comes first, so that a test's shops outlive its pages and their last requests.
  // eslint-disable-next-line @typescript-eslint/no-unused-vars
  context: async ({ startShop, context, translated }, use) => {
    if (translated) await translatePages(context);
    await use(context);
  },
});

export { expect };
export { newEmail, password } from './shop-client';
export { startShop, type Shop };
