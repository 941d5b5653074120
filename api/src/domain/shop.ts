import {
  brand,
  type Brand,
  type Catalogue,
  type Company,
  type Frequency,
  type Item,
} from '@aerodeck/shared-domain';
import type { FileStore } from '../platform/files/file-store';
import type { Scheduler } from '../platform/jobs/scheduler';
import type { PaddleGateway } from '../vendors/paddle/gateway';
import type { PaddleBudget } from './paddle-budget/paddle-budget';
import type { Db } from './schema/tables';

export type Log = Record<'info' | 'warn' | 'error', (fields: object, message: string) => void>;

export type ShopBrand = Pick<Brand, 'name' | 'slug' | 'colours'>;

export const sampleBrand: ShopBrand = {
  ...brand,
  colours: { accent: '#0b7079', onAccent: '#ffffff', text: '#12262b', muted: '#50646a' },
};

/** What the actions of every feature work with. */
export interface Shop {
  db: Db;
  brand: ShopBrand;
  company: Company;
  /** What is on sale. */
  catalogue: Catalogue;
  /** The same, with the withdrawn Suites and trainers: for describing a licence, not for selling. */
  everSold: Catalogue;
  /** Rejects until the catalogue has been synchronised with Paddle. */
  prices(): Promise<PriceBook>;
  paddle: PaddleGateway;
  paddleBudget: PaddleBudget;
  /** The files of the software's versions. */
  files: FileStore;
  jobs: Scheduler<
    | 'events'
    | 'files'
    | 'recovery'
    | 'paddleCalls'
    | 'subscriptions'
    | 'orders'
    | 'lostOrders'
    | 'invoices'
    | 'courses'
    | 'notices'
    | 'keyRequests'
    | 'mail'
    | 'health'
    | 'paddleKey'
    | 'addressCodes'
    | 'moduleLoads'
    | 'offlineDevices'
    | 'usage'
    | 'oldEvents'
    | 'oldMail'
    | 'catalogue'
  >;
  /** The clock of licence dates. Tokens, signatures and retries keep real time. */
  now(): Date;
  log: Log;
  shopUrl: string;
  supportUrl: string;
}

/** Paddle's ids for the catalogue's prices and discounts. */
export interface PriceBook {
  priceId(item: Item): string;
  discountId(code: string): string;
  /** What a Paddle price, present or past, stands for. Nothing for one that the shop did not make. */
  termsOf(
    priceId: string,
  ): { catalogueId: string; amount: number; frequency: Frequency } | undefined;
}
