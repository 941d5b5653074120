import { createApi, type Database } from '@aerodeck/api';
import { servedVersions, type ReleaseStore } from '@aerodeck/federation/release';
import { visitorOf } from '@aerodeck/federation/server';
import type { FastifyPluginAsync } from 'fastify';
import type { Defer } from '../lifetime';
import { openDownloadStore } from '../open-store';
import {
  paddleConnection,
  publicSettings,
  tokenSource,
  type ShopSettings,
} from '../settings/shop-settings';
import type { ShopFolder } from '../shop-folder/shop-folder';
import { createServer } from './create-server';
import { prepareToDrain } from './drain';
import { addHealthRoutes } from './health';
import { collectMetrics } from './metrics';
import { registerPages } from './pages';
import { addSecurityHeaders, localPreviewPolicy } from './security-headers';

export interface ShopParts {
  settings: ShopSettings;
  folder: ShopFolder;
  database: Database;
  store: ReleaseStore;
  /** Only under `start`: the sandbox's clock, where dev servers leave word, and more routes. */
  local?: { now(): Date; callsPerMinute: () => number; devDir: string; routes: FastifyPluginAsync };
}

/** Joins the API and the pages in one server, and listens. */
export async function runShop(parts: ShopParts, defer: Defer): Promise<void> {
  const { settings, folder, database, store, local } = parts;
  const { catalogue } = folder;
  const app = createServer(settings);
  addSecurityHeaders(app, settings, local !== undefined);
  addHealthRoutes(app, database);

  const metrics = settings.METRICS_PORT ? collectMetrics(app, database) : undefined;
  defer(() => metrics?.server.close());
  await metrics?.server.listen({ port: settings.METRICS_PORT, host: settings.METRICS_HOST });

  const served = servedVersions(store);
  const api = await createApi({
    database,
    files: openDownloadStore(settings),
    catalogue,
    brand: folder.shopfront.brand,
    company: folder.shopfront.company,
    pages: folder.pages,
    shopUrl: settings.SHOP_URL,
    supportUrl: settings.SUPPORT_URL,
    trustedOrigins: settings.TRUSTED_ORIGINS,
    adminToken: settings.ADMIN_TOKEN,
    signingKeys: settings.LICENCE_SIGNING_KEYS,
    releases: { store, secret: settings.RELEASE_SECRET, readOnly: settings.TEAM_RELEASES !== 'on' },
    reports: { served, visitorOf, onLoad: metrics?.countModuleLoad },
    now: local?.now,
    log: app.log,
    paddle: paddleConnection(settings),
    paddleCallsPerMinute: local?.callsPerMinute ?? (() => settings.PADDLE_CALLS_PER_MINUTE),
    identity: tokenSource(settings),
    mail: { smtpUrl: settings.SMTP_URL, from: settings.MAIL_FROM },
  });
  defer(() => api.close());
  defer(prepareToDrain(app));
  await app.register(api.routes);
  if (local) await app.register(local.routes);

  await registerPages(app, {
    store,
    folder,
    publicSettings: publicSettings(settings, folder.pages),
    releaseSecret: settings.RELEASE_SECRET,
    modulesUrl: settings.MODULES_URL,
    devDir: local?.devDir,
    localPolicy: localPreviewPolicy(settings),
    onRelease: served.follow,
  });

  await app.listen({ port: settings.PORT, host: settings.HOST });
  api.startJobs();
  app.log.info({ url: settings.SHOP_URL }, 'ready');
}
