import { examineDatabase, paddleAddress, type DatabaseExam, type Flaw } from '@aerodeck/api';
import type { SettingsWith } from '../settings/schema';
import { paddleConnection } from '../settings/shop-settings';
import { asFlaw, defineCheck, judge, withWarnings, type Check } from './check';
import { lookAtDatabase } from './check-paddle';

type Needed = SettingsWith<'DATABASE_URL' | 'PADDLE_ENVIRONMENT'>;

/** `leadMs` is how far the database's clock is ahead of this computer's. */
export async function examine(settings: Needed): Promise<DatabaseExam & { leadMs: number }> {
  const database = await lookAtDatabase(settings);
  const askedAt = Date.now();
  const exam = await examineDatabase(database).finally(database.close);
  return { ...exam, leadMs: exam.now.getTime() - askedAt };
}

/** The database's own check reports one that cannot be opened. */
const examineIfOpen = (settings: Needed): Promise<Awaited<ReturnType<typeof examine>> | void> =>
  examine(settings).catch(() => {});

const notServed = 'Not looked at until a server of this version has run on the database.';

function judgeClock(whose: string, leadMs: number, limitSeconds: number): Flaw[] {
  const seconds = Math.round(Math.abs(leadMs) / 1000);
  if (!(seconds > Math.min(30, limitSeconds))) return [];
  const detail = `This computer's clock is ${seconds} seconds ${leadMs > 0 ? 'behind' : 'ahead of'} ${whose}.`;
  const fix = 'Keep every server’s clock right with NTP. Webhooks and sign-ins depend on it.';
  return [{ detail, fix, isMinor: seconds <= limitSeconds }];
}

export const runningChecks: Check[] = [
  defineCheck({
    name: 'clock',
    needs: ['DATABASE_URL', 'PADDLE_ENVIRONMENT', 'PADDLE_API_KEY'],
    reads: /^PADDLE_API_/,
    fix: 'Check that this computer may reach Paddle.',
    async run(settings) {
      const paddle = paddleConnection(settings);
      const response = await fetch(paddleAddress(paddle), { signal: AbortSignal.timeout(10_000) });
      const leadMs = Date.parse(response.headers.get('date') ?? '') - Date.now();
      await response.body?.cancel();
      const database = await examineIfOpen(settings);
      const flaws = [
        ...judgeClock("Paddle's", leadMs, paddle.webhookToleranceSeconds ?? 300),
        ...judgeClock("the database's", database?.leadMs ?? 0, 300),
      ];
      return judge(flaws, "Close enough to Paddle's for its signatures.");
    },
  }),

  defineCheck({
    name: 'jobs',
    needs: ['DATABASE_URL', 'PADDLE_ENVIRONMENT'],
    fix: 'Mend the database first.',
    async run(settings) {
      const alarms = (await examineIfOpen(settings))?.work?.alarms;
      return alarms ? judge(alarms.map(asFlaw), 'No server reports an urgent fault.') : notServed;
    },
  }),

  defineCheck({
    name: 'backlog',
    needs: ['DATABASE_URL', 'PADDLE_ENVIRONMENT'],
    fix: 'Mend the database first.',
    async run(settings) {
      const backlog = (await examineIfOpen(settings))?.work?.backlog;
      if (!backlog) return notServed;
      const lists = Object.entries(backlog).map(([name, count]) => `${count} in ${name}.`);
      const summary = lists.length > 0 ? 'See `aerodeck backlog list`.' : 'Nothing is waiting.';
      return withWarnings(summary, lists);
    },
  }),
];
