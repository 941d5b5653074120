import { formatPrice } from '@aerodeck/module-kit/domain';
import { asciiDigits } from '@aerodeck/module-kit/readers';

const formatOf = (currency: string): Intl.NumberFormat =>
  new Intl.NumberFormat('en-GB', { style: 'currency', currency });

/** A held order may have been paid in any currency, and the yen has no cents. */
const decimalsOf = (currency: string): number =>
  formatOf(currency).resolvedOptions().maximumFractionDigits ?? 2;

export function formatAmount(amount: number, currency: string): string {
  if (currency === 'EUR') return formatPrice(amount);
  return formatOf(currency).format(amount / 10 ** decimalsOf(currency));
}

/** As a field holds it. */
export function writeAmount(amount: number, currency: string): string {
  const decimals = decimalsOf(currency);
  return (amount / 10 ** decimals).toFixed(decimals);
}

/** Takes a decimal point or comma. `1,500` means different sums to different people, so is none. */
export function readAmount(text: string, currency: string): number | undefined {
  const decimals = decimalsOf(currency);
  const [, whole, fraction = ''] = /^(\d+)(?:[.,](\d*))?$/.exec(asciiDigits(text).trim()) ?? [];
  if (whole === undefined || fraction.length > decimals) return undefined;
  return Number(whole + fraction.padEnd(decimals, '0'));
}
