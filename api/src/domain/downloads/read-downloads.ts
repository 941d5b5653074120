import { findProduct, type Download } from '@aerodeck/shared-domain';
import type { Db } from '../schema/tables';
import type { Shop } from '../shop';
import { downloadPage, readLinks, type Keyed } from './links';
import { keysSharingBuild, selectReleased } from './versions';

type Licensed = Keyed & { product: string };

/** Where each licence's software is. Neither link expires. */
export interface Downloads {
  /** Leads to the list of versions, since a mail filter that follows it must not fetch gigabytes. */
  inMail(licence: Licensed): Download | undefined;
  /** Leads to the file of the newest version that the licence covers when it is followed. */
  onPage(licence: Licensed): { download: Download | null; hasVersions?: boolean };
}

/** A product without a released version keeps the link that the catalogue gives. */
export async function readDownloads(shop: Shop, db: Db = shop.db): Promise<Downloads> {
  const released = await selectReleased(db, shop.now()).select('products').execute();
  const named = new Set(released.flatMap(({ products }) => products));
  const uploaded = new Set(keysSharingBuild(shop.everSold, [...named]));
  const links = uploaded.size > 0 ? await readLinks(shop, db) : undefined;

  function find(licence: Licensed, urlOf: (pass: string) => string): Download | undefined {
    const listed = findProduct(shop.everSold, licence.product)?.download;
    if (!links || !uploaded.has(licence.product)) return listed;
    return { label: listed?.label ?? 'Download', url: urlOf(links.passOf(licence)) };
  }

  return {
    inMail: (licence) => find(licence, (pass) => downloadPage(shop, pass)),
    onPage: (licence) => ({
      download: find(licence, (pass) => `${shop.shopUrl}/api/downloads/newest/${pass}`) ?? null,
      ...(uploaded.has(licence.product) && { hasVersions: true }),
    }),
  };
}
