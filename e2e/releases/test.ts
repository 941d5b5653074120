import { cpSync, existsSync } from 'node:fs';
import { rename } from 'node:fs/promises';
import path from 'node:path';
import { test as base } from '../support/test';
import { buildChanged } from './builds';

// The page throws when a test has asked for that, so that one build serves for every such fault.
const breakableTrainer = () => `
  import { TrainerConfigurator } from '../features/trainer/trainer-configurator';
  const wanted = globalThis as { breakOn?: string; onBreak?(thrower: typeof fail): void };
  if (wanted.breakOn === 'evaluation') throw new Error('Broken on purpose');
  export default function Trainer() {
    if (wanted.breakOn === 'render') throw new Error('Broken on purpose');
    return <><TrainerConfigurator /><button onClick={() => wanted.onBreak?.(fail)}>Break</button></>;
  }
  function fail(message: string): never {
    throw new Error(message);
  }`;

export const test = base.extend<object, { nextCatalogue: string }>({
  // These tests change what is live, so each has a shop of its own.
  baseURL: undefined,

  nextCatalogue: [
    async ({}, use, { project, workerIndex }) => {
      // Playwright empties this folder before a run, so the workers of one run share one build.
      const shared = path.join(project.outputDir, 'next-catalogue');
      if (existsSync(shared)) return use(shared);

      const dist = await buildChanged('mfe-catalogue', {
        'src/pages/trainer.tsx': breakableTrainer,
      });
      const draft = `${shared}-${workerIndex}`;
      cpSync(dist, draft, { recursive: true });
      await rename(draft, shared).catch((error) => {
        // Another worker may have finished first.
        if (!existsSync(shared)) throw error;
      });
      await use(shared);
    },
    { scope: 'worker', timeout: 180_000 },
  ],
});

/** For a shop that believes `X-Forwarded-For`: a new visitor at an address of their own. */
export const behindProxy = { TRUSTED_PROXIES: '127.0.0.1' };
export const visitorAt = (browser, shop, address: string) =>
  browser.newPage({ baseURL: shop.url, extraHTTPHeaders: { 'x-forwarded-for': address } });

export const shownVersion = (page, module = 'catalogue') =>
  page.locator(`[data-module=${module}]`).getAttribute('data-version');

export { expect } from '../support/test';
