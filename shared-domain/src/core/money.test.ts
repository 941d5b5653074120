import { expect, test } from '@jest/globals';
import { formatPrice } from './money';

test.each([
  [150_000, 'en-GB', '€1,500.00'],
  [150_000, 'de-DE', '1.500,00 €'],
  [4999, 'fr-FR', '49,99 €'],
  [4500, 'ja-JP', '€45.00'],
  [0, 'en-US', '€0.00'],
  [-12_000, 'en-US', '-€120.00'],
  [4999, 'en-US@posix', '€49.99'],
])('%d cents in %s is %s', (cents, locale, text) => {
  expect(formatPrice(cents, locale).replace(/\s/g, ' ')).toBe(text);
});

test('a discount of nothing, negated, has no minus sign', () => {
  expect(formatPrice(-0, 'en')).toBe('€0.00');
});
