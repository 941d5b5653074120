import { test as base, expect } from '@playwright/test';
import { watchForProblems } from './page-problems';
import { startShop, type Shop } from './shop';
import { translatePages } from './translator';

interface TestFixtures {
  /** Lets errors that match pass in this test. Any other on the console fails it. */
  allowErrors: (...patterns: RegExp[]) => void;
  allowedErrors: RegExp[];
  /** Starts a shop for this test alone. */
  startShop: typeof startShop;
  /** Whether the browser translates every page. Tests tagged `@journey` run both ways. */
  translated: boolean;
}

export const test = base.extend<TestFixtures, { shop: Shop }>({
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

  allowedErrors: ({}, use) => use([]),
  allowErrors: ({ allowedErrors }, use) => use((...patterns) => allowedErrors.push(...patterns)),

  translated: [false, { option: true }],

  context: async ({ context, allowedErrors, translated }, use) => {
    if (translated) await translatePages(context);
    const problems = await watchForProblems(context);
    await use(context);
    const unexpected = problems.filter((text) => !allowedErrors.some((ok) => ok.test(text)));
    expect(unexpected, 'Errors in the browser').toEqual([]);
  },
});

export { expect };
export { newEmail, password } from './shop-client';
export { startShop, type Shop };
