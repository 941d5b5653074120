import { expect, test } from '@jest/globals';
import { localPreviewPolicy } from './security-headers';

test('only a shop that is not live has a policy for local previews', () => {
  expect(localPreviewPolicy({ PADDLE_ENVIRONMENT: 'live' })).toBeUndefined();
  expect(localPreviewPolicy({ PADDLE_ENVIRONMENT: 'sandbox' })).toContain('http://127.0.0.1:*');
});
