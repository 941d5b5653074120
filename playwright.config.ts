import preset from '@aerodeck/module-kit/playwright';
import { defineConfig } from '@playwright/test';

const translated = { name: 'translated', grep: /@journey/, use: { translated: true } };

export default defineConfig<{ translated: boolean }>({
  ...preset,
  globalSetup: [preset.globalSetup ?? [], './scripts/steps/browser-setup.js'].flat(),
  projects: process.env.TRANSLATED ? [{}, translated] : [{}],
});
