import { expect, test } from '@jest/globals';
import { lookupKey, makeKey } from './licence-key';

test('keys use all 32 symbols in five groups of five, and do not repeat', () => {
  const keys = Array.from({ length: 1000 }, makeKey);
  for (const key of keys) expect(key).toMatch(/^([\dA-HJKMNP-TV-Z]{5}(-|$)){5}$/);
  expect(new Set(keys).size).toBe(1000);
  expect(new Set(keys.map(lookupKey).join('')).size).toBe(32);
});

test.each(['ab12c-de34f', ' AB12C DE34F\n', 'AB12C\u2013DE34F', 'AB12C\u00a0DE34F\u200b'])(
  '%j is looked up as AB12CDE34F',
  (typed) => expect(lookupKey(typed)).toBe('AB12CDE34F'),
);
