import { expect, test } from '@jest/globals';
import { localPath } from './local-path';

test('a path of the shop is kept with its query', () => {
  expect(localPath('/buy/hud/1?addOns=a#top')).toBe('/buy/hud/1?addOns=a#top');
});

test.each([
  null,
  '',
  'my',
  'https://other.example',
  '//other.example',
  '/\\other.example',
  '/\t/other.example',
  '/.//other.example',
  '//',
  'javascript:void 0',
])('%j is no place to go after signing in', (text) => expect(localPath(text)).toBeUndefined());
