import { formatPrice } from '@aerodeck/shared-domain';

const formatOf = (currency: string): Intl.NumberFormat =>
  new Intl.NumberFormat('en-GB', { style: 'currency', currency });

/** The yen has no cents. */
export const decimalsOf = (currency: string): number =>
  formatOf(currency).resolvedOptions().maximumFractionDigits ?? 2;

/** An amount in its currency's smallest unit. A held order may have been paid in any currency. */
export function formatAmount(amount: number, currency: string): string {
  if (currency === 'EUR') return formatPrice(amount);
  return formatOf(currency).format(amount / 10 ** decimalsOf(currency));
}
