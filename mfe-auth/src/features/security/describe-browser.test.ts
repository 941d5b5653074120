import { expect, test } from '@jest/globals';
import { describeBrowser } from './describe-browser';

test.each([
  ['Windows 15.0.0 x86 Chromium/140;Microsoft Edge/140', 'Edge on Windows'],
  ['Mozilla/5.0 (iPad; CPU OS 17_2 like Mac OS X) Version/17.2 Safari/604.1', 'Safari on iPad'],
  ['Mozilla/5.0 (Linux; Android 14) Chrome/140.0 Mobile Safari/537.36', 'Chrome on Android'],
  ['', 'A browser'],
])('%s is %s', (userAgent, name) => {
  expect(describeBrowser(userAgent)).toBe(name);
});
