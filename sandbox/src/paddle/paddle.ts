import { join } from 'node:path';
import type { FastifyPluginAsync } from 'fastify';
import type { Faults } from '../faults';
import type { Mail } from '../mail/inbox';
import { openJournal } from '../storage/journal';
import { openStateFile } from '../storage/state-file';
import { createAccount, newSecret, randomText } from './account';
import { paddleApi, type PaddleCall } from './api/paddle-api';
import { createBilling, type Billing } from './billing/billing';
import { startTimeKeeper, type TimeKeeper } from './billing/time-keeper';
import { checkoutRoutes } from './checkout/checkout-routes';
import { createInvoices, type Invoices } from './invoices';
import { createWebhooks, type Webhooks } from './webhooks/webhooks';

export interface PaddleKeys {
  apiKey: string;
  clientToken: string;
  webhookSecret: string;
}

/** Sees what passes between the shop and the sandbox's Paddle. */
export interface PaddleObserver {
  call(call: PaddleCall): void;
  webhook(payload: object): void;
}

export interface Paddle {
  keys: PaddleKeys;
  billing: Billing;
  webhooks: Webhooks;
  timeKeeper: TimeKeeper;
  invoices: Invoices;
  routes: FastifyPluginAsync;
  close(): Promise<void>;
}

interface PaddleOptions {
  dataDir: string;
  url(): string;
  shopUrl: string | undefined;
  fault: Faults['paddle'];
  observer: PaddleObserver | undefined;
  sendMail(mail: Mail): void;
}

export const apiPrefix = '/paddle';

function newKeys(): PaddleKeys {
  return {
    apiKey: newSecret(),
    clientToken: `test_${randomText(27)}`,
    webhookSecret: `pdl_ntfset_${randomText(26)}_${randomText(32)}`,
  };
}

export function startPaddle({
  dataDir,
  url,
  shopUrl,
  fault,
  observer,
  sendMail,
}: PaddleOptions): Paddle {
  const keys = openStateFile(join(dataDir, 'paddle-keys.json'), newKeys).state;
  const journal = openJournal(join(dataDir, 'paddle.jsonl'));
  const account = createAccount(keys.apiKey, shopUrl);
  const webhooks = createWebhooks({
    journal,
    account,
    url: shopUrl && new URL('/api/webhooks/paddle', shopUrl).href,
    secret: keys.webhookSecret,
    onSend: (payload) => observer?.webhook(payload),
  });
  const billing = createBilling({ journal, account, shopUrl, sendMail, onEvent: webhooks.enqueue });
  const invoices = createInvoices(billing, keys.apiKey);
  const timeKeeper = startTimeKeeper(billing, webhooks);
  return {
    keys,
    billing,
    webhooks,
    timeKeeper,
    invoices,
    async routes(app) {
      const api = paddleApi({
        billing,
        fault,
        seller: { ...keys, shopUrl },
        invoiceUrl: (id) => url() + invoices.path(id),
        onCall: (call) => observer?.call(call),
      });
      await app.register(api, { prefix: apiPrefix });
      await app.register(checkoutRoutes(billing, keys.clientToken));
      await app.register(invoices.routes);
    },
    async close() {
      await Promise.all([timeKeeper.stop(), webhooks.stop()]);
    },
  };
}
