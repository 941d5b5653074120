const divisors = new Map<string, number>();

/** Euros for cents. A held order may have been paid in any currency, and the yen has no cents. */
export function inMajorUnits(minorUnits: number, currency: string): number {
  let divisor = divisors.get(currency);
  if (!divisor) {
    const format = new Intl.NumberFormat('en-GB', { style: 'currency', currency });
    divisor = 10 ** (format.resolvedOptions().maximumFractionDigits ?? 2);
    divisors.set(currency, divisor);
  }
  return minorUnits / divisor;
}
