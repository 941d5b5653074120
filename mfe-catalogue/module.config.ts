import { defineModule } from '@aerodeck/module-kit/config';
import type { Exposes } from '@aerodeck/module-kit';

const exposes: Exposes<'catalogue'> = {
  home: './src/pages/home.tsx',
  trainer: './src/pages/trainer.tsx',
  suite: './src/pages/suite.tsx',
  'windows-requirements': './src/pages/windows-requirements.tsx',
  'ios-requirements': './src/pages/ios-requirements.tsx',
  buy: './src/pages/buy.tsx',
  cart: './src/pages/cart.tsx',
  pay: './src/pages/pay.tsx',
  order: './src/pages/order.tsx',
};

export default defineModule({ name: 'catalogue', exposes, prerender: './src/prerender.ts' });
