import { z } from 'zod';
import { dayMs, formatDay } from '../../platform/time';
import type { KeyState } from '../../vendors/paddle/account-gateway';

export const alarmCodes = [
  'key-refused',
  'key-lacks-permission',
  'key-expiring',
  'events-failing',
  'job-stalled',
  'jobs-not-running',
] as const;

export const alarmSchema = z.object({
  id: z.string().describe('The same for as long as there is nothing more to say'),
  code: z.string().describe(`Such as ${alarmCodes.join(', ')}`),
  job: z.string().nullable(),
  urgent: z.boolean().describe('Customers are affected already'),
  title: z.string(),
  detail: z.string(),
  fix: z.string(),
});
export type Alarm = z.infer<typeof alarmSchema> & { code: (typeof alarmCodes)[number] };

/** An expiry is announced again as it comes within each of these. */
const warningDays = [1, 7, 14];

const replaceKey =
  'Make a new API key in Paddle’s dashboard, set PADDLE_API_KEY, and restart every replica.';

export function keyAlarms(key: KeyState, fingerprint: string, now: Date): Alarm[] {
  const { isRefused, expiresAt, lacks } = key;
  const about = (code: Alarm['code'], stage = ''): Pick<Alarm, 'id' | 'code' | 'job'> => ({
    id: `${code}:${fingerprint.slice(0, 8)}:${stage}`,
    code,
    job: null,
  });
  const alarms: Alarm[] = [];
  if (isRefused) {
    alarms.push({
      ...about('key-refused'),
      urgent: true,
      title: 'Paddle refuses the shop’s API key',
      detail: 'It has expired, was revoked, or is not of this environment. Nobody can order.',
      fix: replaceKey,
    });
  }
  if (lacks.length > 0) {
    alarms.push({
      ...about('key-lacks-permission', lacks.join()),
      urgent: true,
      title: 'The shop’s API key lacks permissions at Paddle',
      detail: `It needs ${lacks.join(', ')}.`,
      fix: 'Edit the key’s permissions in Paddle’s dashboard.',
    });
  }
  const daysLeft = expiresAt ? (expiresAt.getTime() - now.getTime()) / dayMs : Infinity;
  const stage = warningDays.find((days) => daysLeft <= days);
  if (expiresAt && stage) {
    alarms.push({
      ...about('key-expiring', String(stage)),
      urgent: false,
      title: `The shop’s API key at Paddle expires on ${formatDay(expiresAt)}`,
      detail: 'From then on nobody can order.',
      fix: replaceKey,
    });
  }
  return alarms;
}
