import { expect, test } from '@jest/globals';
import { limits, parseQuantity } from './quantity';

test.each([undefined, '', ' ', '0', '-3', '2.5', '1e3', '0x10', 'ten', '7 seats'])(
  '%j counts as one',
  (text) => expect(parseQuantity(text)).toBe(1),
);

test('digits are read whatever their padding', () => {
  expect([' 12 ', '007', '5000'].map(parseQuantity)).toEqual([12, 7, 5000]);
});

test.each([
  ['05', 5],
  ['2,000', 2000],
  ['2.000', 2000],
  ['2\u202f000', 2000],
  ['2’000', 2000],
  ['12.00', 12],
  ['２５', 25],
  ['٢٥', 25],
  ['२५', 25],
])('%s is read as %i', (text, quantity) => expect(parseQuantity(text)).toBe(quantity));

test('a number above the limit stays above it, so that the page can say so', () => {
  expect(parseQuantity('5001')).toBe(5001);
  expect(parseQuantity('9'.repeat(400))).toBeGreaterThan(limits.quantity);
});
