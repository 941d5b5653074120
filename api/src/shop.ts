import type { Catalogue } from '@aerodeck/shared-domain';
import type { PriceBook } from './catalogue/price-book';
import type { Db } from './database/tables';
import type { Scheduler } from './jobs/scheduler';
import type { PaddleGateway } from './payments/paddle/gateway';

export type Log = Record<'info' | 'warn' | 'error', (fields: object, message: string) => void>;

/** What the actions of every feature work with. */
export interface Shop {
  db: Db;
  catalogue: Catalogue;
  /** Rejects until the catalogue has been synchronised with Paddle. */
  prices(): Promise<PriceBook>;
  paddle: PaddleGateway;
  jobs: Scheduler<'events' | 'recovery' | 'subscriptions' | 'orders' | 'mail' | 'moduleLoads'>;
  /** The clock of licence dates. Tokens, signatures and retries keep real time. */
  now(): Date;
  log: Log;
  shopUrl: string;
  supportUrl: string;
}
