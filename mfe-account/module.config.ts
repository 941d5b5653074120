import { defineRemote } from '@aerodeck/federation/build';
import type { Exposes } from '@aerodeck/shared-domain/contract';

const exposes: Exposes<'account'> = {
  my: './src/pages/my.tsx',
  licences: './src/pages/licences.tsx',
  subscriptions: './src/pages/subscriptions.tsx',
  'support-sign-in': './src/pages/support-sign-in.tsx',
  'support-extension': './src/pages/support-extension.tsx',
};

export default defineRemote({ name: 'account', exposes, prerender: './src/prerender.ts' });
