import type { Brand } from '@aerodeck/shared-domain';
import type { Choices } from './choices';

export const paths = {
  trainer: '/buy-fms-trainer',
  supportExtension: '/buy-suite-nc-support-extension',
  /** Where a configurator's form goes until its script has loaded. It leads on to the summary. */
  continue: '/_shop/continue',
} as const;

export const suitePath = ({ slug }: Pick<Brand, 'slug'>): string => `/buy-${slug}-suite`;

/** Two platforms have a page of their own. Every platform's requirements are on the trainer's. */
export function requirementsPath(code: string): string {
  return code === 'win' || code === 'ios' ? `/${code}-fms-trainer-system-requirements` : '';
}

export function buyPath(product: string, quantity: number, addOns: readonly string[]): string {
  const query = addOns.length > 0 ? `?addOns=${addOns.map(encodeURIComponent).join(',')}` : '';
  return `/buy/${product}/${quantity}${query}`;
}

/** A configurator, set to a selection. */
export function addressOf(path: string, { aircraft, ...choices }: Choices): string {
  const query = new URLSearchParams();
  for (const [name, value = ''] of Object.entries(choices)) {
    const text = String(value).toLowerCase().replaceAll(' ', '-');
    if (text) query.set(name, text);
  }
  return `${path}${aircraft ? `/${aircraft}` : ''}?${query}`;
}
