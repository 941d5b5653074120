import { expect, test } from '@jest/globals';
import { describeModuleError } from './errors';

test('a message cannot steer the terminal or pass for another line', () => {
  const message = 'a\u001b[2Jb\r\nc\u202ed\u009b';
  const error = { version: '1.0.0', visitors: 2, message, stack: 'at a.ts:1:2\nat b.ts:3:4' };
  expect(describeModuleError(error)).toBe(
    '1.0.0, 2 visitors: a�[2Jb��c�d�\n    at a.ts:1:2\n    at b.ts:3:4',
  );
});
