import type { FastifyInstance } from 'fastify';
import type { ReleaseStore } from '../release/store';
import { createFileCache } from './file-cache';
import { addFileRoutes } from './file-routes';
import { followReleases } from './live-release';
import { addPageRoutes } from './page-routes';
import { addPreviewRoutes } from './preview-routes';
import { addReportRoute, type OnReport } from './report-route';
import type { Site, SiteOptions } from './site';

export interface PageServerOptions extends SiteOptions {
  store: ReleaseStore;
  onReport: OnReport;
}

/** Answers every GET that no other route does. It only ever reads the store. */
export async function pageServer(app: FastifyInstance, options: PageServerOptions): Promise<void> {
  const { store, onReport, filesUrl = '/modules', ...rest } = options;
  const onFault = (error: unknown): void =>
    app.log.error({ err: error }, 'The release store could not be read');
  const files = createFileCache(store, onFault);
  const releases = await followReleases({ store, warm: files.warm, onFault });
  app.addHook('onClose', async () => releases.stop());

  const site: Site = { ...rest, filesUrl: filesUrl.replace(/\/$/, ''), files, releases };
  addFileRoutes(app, site);
  addPreviewRoutes(app, site);
  addReportRoute(app, site, onReport);
  addPageRoutes(app, site);
}
