import { ProblemError } from '../../platform/http/problem';

// Installed programs act on these codes, so they never change.
const refusals = {
  'unknown-key': [404, 'This licence key is not known. Check it for typing mistakes.'],
  'licence-revoked': [403, 'This licence has been revoked.'],
  'licence-suspended': [403, 'This licence is suspended. Please contact support.'],
  'licence-expired': [403, 'This licence has expired.'],
  'device-limit': [409, 'This licence is in use on all the devices that it allows.'],
  'device-not-activated': [409, 'This device is not activated, or has been freed.'],
  'rate-limited': [429, 'Too many unknown keys were tried. Check the key and wait a minute.'],
} as const;

export function refuse(code: keyof typeof refusals, detail?: string): ProblemError {
  const [status, usualDetail] = refusals[code];
  return new ProblemError(status, code, detail ?? usualDetail);
}
