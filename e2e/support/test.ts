import { test as base, expect } from '@playwright/test';
import { watchForProblems } from './page-problems';
import { startShop, type Shop } from './shop';

interface TestFixtures {
  /** Lets errors that match pass in this test. Any other on the console fails it. */
  allowErrors: (...patterns: RegExp[]) => void;
  allowedErrors: RegExp[];
  /** Starts a shop for this test alone. */
  startShop: typeof startShop;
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

  context: async ({ context, allowedErrors }, use) => {
    const problems = await watchForProblems(context);
    await use(context);
    const unexpected = problems.filter((text) => !allowedErrors.some((ok) => ok.test(text)));
    expect(unexpected, 'Errors in the browser').toEqual([]);
  },
});

export { expect };
export { newEmail, password } from './shop-client';
export { startShop, type Shop };
