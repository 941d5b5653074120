import { asciiDigits } from '@aerodeck/module-kit/readers';
import { decimalsOf } from '@aerodeck/module-kit/ui';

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
