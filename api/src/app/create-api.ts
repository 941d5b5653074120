import type { FastifyPluginAsync } from 'fastify';
import { catalogueJob } from '../domain/catalogue/catalogue-job';
import { keepPriceBook } from '../domain/catalogue/price-book';
import { readEverSold } from '../domain/catalogue/sold-products';
import { forgetOldCodes } from '../domain/customers/address-codes';
import { trimOldEvents } from '../domain/events/events';
import { watchPaddleKey } from '../domain/health/paddle-keys';
import { watchHealth } from '../domain/health/watch-health';
import { dropLapsedDevices } from '../domain/licences/offline-devices';
import { forgetOldUsage } from '../domain/licences/usage-days';
import { forgetOldMail } from '../domain/mail/forget-old-mail';
import { sendDueMail } from '../domain/mail/send-mail';
import { forgetOldCalls } from '../domain/paddle-budget/book-calls';
import { createPaddleBudget } from '../domain/paddle-budget/paddle-budget';
import { sampleBrand, type Shop } from '../domain/shop';
import { expireOrders } from '../features/checkout/check-order';
import { rebuildOrders } from '../features/checkout/rebuild-orders';
import { lapseInvoices } from '../features/invoices/lapse-invoices';
import { answerKeyRequests } from '../features/key-requests/answer-key-requests';
import { forgetOldModuleLoads } from '../features/module-loads/module-loads';
import { noticeJob } from '../features/notices/send-notices';
import { applyDueEvents } from '../features/paddle-events/apply-events';
import { recoverEvents } from '../features/paddle-events/recover-events';
import { endDueCourses } from '../features/seats/end-courses';
import { syncDueSubscriptions } from '../features/subscriptions/sync-subscriptions';
import { sweepFiles } from '../features/versions/remove-version';
import { describeError } from '../platform/describe-error';
import { createScheduler } from '../platform/jobs/scheduler';
import { PaddleGateway } from '../vendors/paddle/gateway';
import type { ApiOptions } from './options';
import { serveApi } from './serve-api';

export interface Api {
  routes: FastifyPluginAsync;
  /** Every replica may run them: they share the work through the database. */
  startJobs(): void;
  /** Waits for the jobs that are running. The database stays open. */
  close(): Promise<void>;
}

export function createShop(options: ApiOptions, everSold = options.catalogue): Shop {
  const { catalogue, brand = sampleBrand, log, now = () => new Date() } = options;
  const { db } = options.database;
  const sendNotices = noticeJob();
  const paddleBudget = createPaddleBudget(db, now, options.paddleCallsPerMinute);
  const paddle = { ...options.paddle, beforeCall: paddleBudget.spend };
  const followCatalogue = catalogueJob(paddle);
  const shop: Shop = {
    db,
    brand,
    company: options.company ?? { name: brand.name, address: [] },
    catalogue,
    everSold,
    prices: keepPriceBook(db, catalogue, everSold),
    paddle: new PaddleGateway(paddle),
    paddleBudget,
    files: options.files,
    now,
    log,
    shopUrl: options.shopUrl.replace(/\/$/, ''),
    supportUrl: options.supportUrl,
    jobs: createScheduler(
      {
        events: { everyMs: 2000, work: (closing, pace) => applyDueEvents(shop, closing, pace) },
        files: { everyMs: 60_000, work: () => sweepFiles(shop) },
        recovery: { everyMs: 15_000, work: (closing) => recoverEvents(shop, closing) },
        paddleCalls: { everyMs: 60_000, work: () => forgetOldCalls(db, now()) },
        subscriptions: {
          everyMs: 2000,
          work: (closing, pace) => syncDueSubscriptions(shop, closing, pace),
        },
        orders: { everyMs: 10_000, work: (closing) => expireOrders(shop, closing) },
        lostOrders: { everyMs: 5000, work: (closing) => rebuildOrders(shop, closing) },
        courses: { everyMs: 2000, work: (closing) => endDueCourses(shop, closing) },
        invoices: { everyMs: 30_000, work: (closing) => lapseInvoices(shop, closing) },
        notices: { everyMs: 5000, work: (closing) => sendNotices(shop, closing) },
        keyRequests: { everyMs: 2000, work: (closing) => answerKeyRequests(shop, closing) },
        mail: { everyMs: 1000, work: (closing) => sendDueMail(shop, options.mail, closing) },
        health: { everyMs: 10_000, work: () => watchHealth(shop) },
        paddleKey: { everyMs: 10_000, work: () => watchPaddleKey(shop) },
        addressCodes: { everyMs: 3_600_000, work: () => forgetOldCodes(db) },
        moduleLoads: { everyMs: 3_600_000, work: () => forgetOldModuleLoads(db) },
        offlineDevices: { everyMs: 5000, work: () => dropLapsedDevices(db, now()) },
        usage: { everyMs: 3_600_000, work: () => forgetOldUsage(db, now()) },
        oldEvents: { everyMs: 3_600_000, work: (closing) => trimOldEvents(db, now(), closing) },
        oldMail: { everyMs: 3_600_000, work: (closing) => forgetOldMail(db, now(), closing) },
        catalogue: { everyMs: 30_000, work: (closing) => followCatalogue(shop, closing) },
      },
      (job, error) => log.warn({ job, error: describeError(error) }, 'A job will be tried again'),
    ),
  };
  return shop;
}

export async function createApi(options: ApiOptions): Promise<Api> {
  const shop = createShop(options, await readEverSold(options.database.db, options.catalogue));
  return {
    routes: (app) => serveApi(app, shop, options),
    startJobs: shop.jobs.start,
    close: shop.jobs.close,
  };
}
