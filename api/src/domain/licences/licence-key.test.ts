import { lookupKey } from '@aerodeck/shared-domain/readers';
import { expect, test } from '@jest/globals';
import { makeKey } from './licence-key';

test('keys use all 32 symbols in five groups of five, and do not repeat', () => {
  const keys = Array.from({ length: 1000 }, makeKey);
  for (const key of keys) expect(key).toMatch(/^([\dA-HJKMNP-TV-Z]{5}(-|$)){5}$/);
  expect(new Set(keys).size).toBe(1000);
  expect(new Set(keys.map(lookupKey).join('')).size).toBe(32);
});
