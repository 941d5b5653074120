import { defineModule } from '@aerodeck/module-kit/config';
import type { Exposes } from '@aerodeck/module-kit';

const exposes: Exposes<'account'> = {
  my: './src/pages/my.tsx',
  licences: './src/pages/licences.tsx',
  subscriptions: './src/pages/subscriptions.tsx',
  'support-sign-in': './src/pages/support-sign-in.tsx',
  'support-extension': './src/pages/support-extension.tsx',
};

export default defineModule({ name: 'account', exposes, prerender: './src/prerender.ts' });
