import { brand } from '@aerodeck/shared-domain';
import type { ElementKind } from './protocol';

/** What the shop has in place of each element. */
export const shopLinks: Record<ElementKind, { path: string; label: string }> = {
  trainer: { path: '/buy-fms-trainer', label: `Buy an FMS Trainer at ${brand.name}` },
  suite: { path: `/buy-${brand.slug}-suite`, label: `Buy a Suite licence at ${brand.name}` },
  cart: { path: '/cart', label: `Go to the ${brand.name} shop` },
  account: { path: '/my', label: `Open your ${brand.name} account` },
  'sign-in': { path: '/sign-in', label: `Sign in at ${brand.name}` },
};
