import { brand } from '@aerodeck/module-kit/domain';

export const paths = {
  trainer: '/buy-fms-trainer',
  suite: `/buy-${brand.slug}-suite`,
  supportExtension: '/buy-suite-nc-support-extension',
  requirements: {
    Windows: '/win-fms-trainer-system-requirements',
    iOS: '/ios-fms-trainer-system-requirements',
  },
} as const;

export function buyPath(product: string, quantity: number, addOns: readonly string[]): string {
  const query = addOns.length > 0 ? `?addOns=${addOns.map(encodeURIComponent).join(',')}` : '';
  return `/buy/${product}/${quantity}${query}`;
}
