import { test as base } from '../support/test';
import { buildChanged } from './builds';

// The page throws when a test has asked for that, so that one build serves for every such fault.
const breakableTrainer = () => `
  import { TrainerConfigurator } from '../features/trainer/trainer-configurator';
  if (globalThis.breakOn === 'evaluation') throw new Error('Broken on purpose');
  export default function Trainer() {
    if (globalThis.breakOn === 'render') throw new Error('Broken on purpose');
    return <TrainerConfigurator />;
  }`;

export const test = base.extend<object, { nextCatalogue: string }>({
  // These tests change what is live, so each has a shop of its own.
  baseURL: undefined,

  nextCatalogue: [
    async ({}, use) =>
      use(await buildChanged('mfe-catalogue', { 'src/pages/trainer.tsx': breakableTrainer })),
    { scope: 'worker', timeout: 180_000 },
  ],
});

export const shownVersion = (page, module = 'catalogue') =>
  page.locator(`[data-module=${module}]`).getAttribute('data-version');

export { expect } from '../support/test';
