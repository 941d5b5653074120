import { pageServer, type PageServerOptions } from '@aerodeck/federation/server';
import type { PublicSettings } from '@aerodeck/shared-domain';
import { htmlPrice } from '@aerodeck/shared-domain/storefront';
import type { FastifyInstance } from 'fastify';
import type { ShopFolder } from '../shop-folder/shop-folder';
import { addStorefrontRoutes } from '../storefront/routes';
import { siteContent } from '../storefront/site-content';

export interface PageOptions extends Pick<
  PageServerOptions,
  'store' | 'devDir' | 'localPolicy' | 'onRelease'
> {
  folder: ShopFolder;
  publicSettings: PublicSettings;
  releaseSecret?: string;
  modulesUrl?: string;
}

/** Serves the pages, each with the catalogue, the publisher's words and the public settings. */
export async function registerPages(app: FastifyInstance, options: PageOptions): Promise<void> {
  const { folder, publicSettings: settings, releaseSecret, modulesUrl, ...rest } = options;
  const carried = { catalogue: folder.catalogue, shop: folder.shopfront, settings };
  const data = { ...carried, price: htmlPrice };
  addStorefrontRoutes(app, folder, data);
  await app.register(pageServer, {
    ...rest,
    data: carried,
    content: siteContent(folder, data),
    extraScript: settings.extraScript,
    secret: releaseSecret,
    filesUrl: modulesUrl,
  });
}
