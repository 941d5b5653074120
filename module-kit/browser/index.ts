import path from 'node:path';
import { expect } from '@playwright/test';
import { launch, runCommand, temporaryFolder } from './command';
import { freePort } from './ports';
import { password, shopClient, type ShopClient } from './shop-client';
import { strictTest } from './strict-test';

interface Fixtures {
  /** Signs in a user of `shop.createUser()`, and ends on `/my`. */
  signIn: (email: string) => Promise<void>;
}

/** Playwright's `test`, in a shop on the sandbox where the build in `dist/` is live. */
export const test = strictTest.extend<Fixtures, { shop: ShopClient }>({
  shop: [
    async ({}, use, { config }) => {
      const port = await freePort();
      const env = { PORT: `${port}`, DATA_DIR: temporaryFolder() };
      const release = async (...args: string[]) => {
        const { status, stdout, stderr } = await runCommand(['release', ...args, '--json'], env);
        if (status !== 0) throw new Error(stderr);
        return JSON.parse(stdout);
      };

      const server = launch(['start'], env);
      await server.printed(/is running/);
      const shop = shopClient(`http://localhost:${port}`, `http://127.0.0.1:${port + 1}`);
      const dist = path.resolve(config.configFile ?? '', '../dist');
      const { module, version } = await release('publish', dist);
      await release('promote', module, version);
      const served = async () => (await shop.api('/release.json')).modules[module]?.version;
      await expect.poll(served).toBe(version);
      await use(shop);
      await server.stop('SIGKILL');
    },
    { scope: 'worker', timeout: 180_000 },
  ],

  baseURL: ({ shop }, use) => use(shop.url),

  signIn: ({ page }, use) =>
    use(async (email) => {
      await page.goto('/sign-in');
      await page.getByLabel('Email', { exact: true }).fill(email);
      await page.getByLabel('Password', { exact: true }).fill(password);
      await page.getByRole('main').getByRole('button', { name: 'Sign in', exact: true }).click();
      await expect(page).toHaveURL('/my');
    }),
});

export { expect };
export { newEmail } from './shop-client';
