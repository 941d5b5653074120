import { invalidField } from '../../refusal';

/** Standard rates in per cent. They make the sums look right, and are not tax advice. */
// prettier-ignore
const rates: Record<string, number> = {
  AT: 20, BE: 21, BG: 20, CH: 8.1, CY: 19, CZ: 21, DE: 19, DK: 25, EE: 24, ES: 21, FI: 25.5,
  FR: 20, GB: 20, GR: 24, HR: 25, HU: 27, IE: 23, IT: 22, LT: 21, LU: 17, LV: 21, MT: 18,
  NL: 21, NO: 25, PL: 23, PT: 23, RO: 21, SE: 25, SI: 22, SK: 23, US: 0,
};

export const defaultCountry = 'DE';

const names = new Intl.DisplayNames('en-GB', { type: 'region' });

export function countryName(code: string): string {
  return names.of(code) ?? code;
}

export const countries = Object.keys(rates).sort((one, other) =>
  countryName(one).localeCompare(countryName(other)),
);

/** A business that gives its VAT number accounts for the VAT itself, so none is added. */
export function vatRate(country: string, vatNumber: string): number {
  const rate = countries.includes(country) ? rates[country] : undefined;
  if (rate === undefined) throw invalidField('country', 'Choose a country from the list.');
  if (!vatNumber || rate === 0) return Math.round(rate * 10) / 1000;
  const prefix = country === 'GR' ? 'EL' : country;
  if (new RegExp(`^${prefix}[0-9A-Z]{8,12}$`, 'i').test(vatNumber.replace(/[ .-]/g, ''))) return 0;
  throw invalidField(
    'vatNumber',
    `Enter a VAT number such as ${prefix}123456789, or leave it empty.`,
  );
}
