import type { FastifyInstance } from 'fastify';
import type { Release } from '../release/schemas';
import type { ReleaseStore } from '../release/store';
import { createFileCache } from './file-cache';
import { addFileRoutes } from './file-routes';
import { followReleases } from './live-release';
import { addPageRoutes } from './page-routes';
import { addPreviewRoutes } from './preview-routes';
import type { Site, SiteOptions } from './site';

export interface PageServerOptions extends SiteOptions {
  store: ReleaseStore;
  /** Hears of each release just before it is served. */
  onRelease?(release: Release): void;
}

/** Answers every GET that no other route does. It only ever reads the store. */
export async function pageServer(app: FastifyInstance, options: PageServerOptions): Promise<void> {
  const { store, onRelease, filesUrl = '/modules', ...rest } = options;
  const onFault = (error: unknown): void =>
    app.log.error({ err: error }, 'The release store could not be read');
  const files = createFileCache(store, onFault);
  const releases = await followReleases({ store, warm: files.warm, onRelease, onFault });
  app.addHook('onClose', async () => releases.stop());

  const site: Site = { ...rest, filesUrl: filesUrl.replace(/\/$/, ''), files, releases };
  addFileRoutes(app, site);
  addPreviewRoutes(app, site);
  addPageRoutes(app, site);
}
