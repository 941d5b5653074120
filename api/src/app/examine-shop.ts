import { sql } from 'kysely';
import { keyAlarms, type Alarm } from '../domain/health/alarm';
import { readAlarms } from '../domain/health/read-alarms';
import { pendingMigrations } from '../domain/schema/migrate';
import type { Database } from '../domain/schema/open-database';
import { checkCheckout, checkWebhook, type Flaw } from '../features/health/check-account';
import { backlogLists, listNames } from '../features/operator/backlog';
import { handledEventTypes } from '../features/paddle-events/apply-events';
import { AccountGateway } from '../vendors/paddle/account-gateway';
import { connect } from '../vendors/paddle/connection';
import type { ApiOptions } from './options';

// What `aerodeck doctor` asks. Nothing here writes, or needs a running server.

export interface PaddleExam {
  key(): Promise<{ expiresAt: Date | null; alarms: Alarm[] }>;
  checkout(shopUrl: string, clientToken: string): Promise<Flaw[]>;
  webhook(shopUrl: string): Promise<Flaw[]>;
}

export function examinePaddle(options: ApiOptions['paddle']): PaddleExam {
  const account = new AccountGateway(connect(options, 5000), options.apiKey);
  const [isLive, secrets] = [options.environment === 'production', options.webhookSecrets];
  return {
    async key() {
      const key = await account.key();
      return { ...key, alarms: keyAlarms(key, account.keyFingerprint, new Date()) };
    },
    checkout: (shopUrl, clientToken) => checkCheckout(account, { shopUrl, clientToken, isLive }),
    webhook: (shopUrl) =>
      checkWebhook(account, { shopUrl, secrets, eventTypes: handledEventTypes }),
  };
}

export interface DatabaseExam {
  now: Date;
  isReadOnly: boolean;
  /** Nothing until a server of this version has migrated it. */
  work?: { alarms: Alarm[]; backlog: Record<string, number> };
}

export async function examineDatabase({ db }: Database): Promise<DatabaseExam> {
  const { rows } = await sql<DatabaseExam>`select now(),
    current_setting('transaction_read_only') = 'on' as is_read_only`.execute(db);
  const state = rows[0] as DatabaseExam;
  if ((await pendingMigrations(db)).length > 0) return state;

  const backlog: Record<string, number> = {};
  for (const name of listNames) {
    const counted = await sql<{ count: number }>`
      select count(*)::int from (${backlogLists[name].query}) as items`.execute(db);
    if (counted.rows[0]?.count) backlog[name] = counted.rows[0].count;
  }
  return { ...state, work: { alarms: await readAlarms(db), backlog } };
}
