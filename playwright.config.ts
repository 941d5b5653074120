import preset from '@aerodeck/module-kit/playwright';
import { defineConfig } from '@playwright/test';

export default defineConfig<{ translated: boolean }>({
  ...preset,
  projects: [{}, { name: 'translated', grep: /@journey/, use: { translated: true } }],
});
