import type { Brand } from '@aerodeck/shared-domain';
import type { ElementKind } from './protocol';

export type BrandName = Pick<Brand, 'name' | 'slug'>;

/** What the shop has in place of an element. */
export function shopLink(
  kind: ElementKind,
  { name, slug }: BrandName,
): { path: string; label: string } {
  return {
    trainer: { path: '/buy-fms-trainer', label: `Buy an FMS Trainer at ${name}` },
    suite: { path: `/buy-${slug}-suite`, label: `Buy a Suite licence at ${name}` },
    cart: { path: '/cart', label: `Go to the ${name} shop` },
    account: { path: '/my', label: `Open your ${name} account` },
    'sign-in': { path: '/sign-in', label: `Sign in at ${name}` },
  }[kind];
}
