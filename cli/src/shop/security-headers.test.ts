import { expect, test } from '@jest/globals';
import { localPreviewPolicy } from './security-headers';

test('only a shop that is not live has a policy for local previews', () => {
  const policy = (PADDLE_ENVIRONMENT) =>
    localPreviewPolicy({ PADDLE_ENVIRONMENT, CONNECT_ORIGINS: [] });
  expect(policy('live')).toBeUndefined();
  expect(policy('sandbox')).toContain('http://127.0.0.1:*');
});
