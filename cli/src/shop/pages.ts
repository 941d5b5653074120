import type { Catalogue, PublicSettings } from '@aerodeck/api';
import { pageServer, type PageServerOptions } from '@aerodeck/federation/server';
import type { FastifyInstance } from 'fastify';

export interface PageOptions extends Pick<
  PageServerOptions,
  'store' | 'devDir' | 'localPolicy' | 'onRelease'
> {
  catalogue: Catalogue;
  publicSettings: PublicSettings;
  releaseSecret?: string;
  modulesUrl?: string;
}

/** Serves the pages, each with the catalogue and the public settings. */
export async function registerPages(app: FastifyInstance, options: PageOptions): Promise<void> {
  const { catalogue, publicSettings: settings, releaseSecret, modulesUrl, ...rest } = options;
  await app.register(pageServer, {
    ...rest,
    data: { catalogue, settings },
    extraScript: settings.extraScript,
    secret: releaseSecret,
    filesUrl: modulesUrl,
  });
}
