import { expect, test } from '@jest/globals';
import { readAmount, writeAmount } from './amounts';

test.each([
  ['12', 'EUR', 1200],
  [' 12,5 ', 'EUR', 1250],
  ['19.99', 'EUR', 1999],
  ['1500', 'JPY', 1500],
])('%s in %s is %d of its smallest unit', (text, currency, amount) => {
  expect(readAmount(text, currency)).toBe(amount);
  expect(readAmount(writeAmount(amount, currency), currency)).toBe(amount);
});

test.each(['', '1,500', '1.500,00', '-5', '1e3', 'ten'])('"%s" is no amount of euros', (text) => {
  expect(readAmount(text, 'EUR')).toBeUndefined();
});
