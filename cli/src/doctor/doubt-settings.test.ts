import { expect, test } from '@jest/globals';
import { readSettings } from '../settings/read-settings';
import { doubtSettings } from './doubt-settings';

const doubtsOf = (file) => doubtSettings(readSettings([], file), file);

test('a shop behind a proxy that it does not trust is warned', () => {
  const SHOP_URL = 'https://shop.example';
  expect(doubtsOf({ SHOP_URL })).toEqual([expect.stringMatching(/^TRUSTED_PROXIES is not set/)]);
  expect(doubtsOf({ SHOP_URL, TRUSTED_PROXIES: '127.0.0.1' })).toEqual([]);
  expect(doubtsOf({ SHOP_URL: 'http://localhost:3000' })).toEqual([]);
});

test('a misspelt name is pointed out, and the database’s password is not', () => {
  const file = { DATABASE_URI: 'postgres://shop:hunter2@db/shop', POSTGRES_PASSWORD: 'hunter2' };
  expect(doubtsOf(file)).toEqual([
    'DATABASE_URI in .env is no setting of the shop. Check its spelling.',
  ]);
});
