import type { Catalogue, Shopfront } from '@aerodeck/shared-domain';
import { sampleShopDir } from '../bundled';
import type { Settings } from '../settings/schema';
import { Findings } from './findings';
import { refuseSampleContent } from './live-checks';
import { Pictures, type PictureFile } from './pictures';
import { readBrand } from './read-brand';
import { readGoods } from './read-goods';
import { readPages, type Page } from './read-pages';

export interface ShopFolder {
  /** As `GET /api/products` gives it. */
  catalogue: Catalogue;
  /** That of the file. */
  catalogueFormat: 1 | 2;
  shopfront: Shopfront;
  pages: Map<string, Page>;
  /** By URL path. */
  pictures: Map<string, PictureFile>;
  /** A URL path. */
  sharePicture?: string;
  warnings: string[];
}

/** Rejects with every mistake, each with its file and field. */
export async function readShopFolder(
  settings: Partial<Settings>,
  sampleDir: string = sampleShopDir,
): Promise<ShopFolder> {
  const dir = settings.SHOP_DIR ?? sampleDir;
  const findings = new Findings();
  const pictures = new Pictures(dir);
  const folder = { dir, sampleDir, findings, pictures };

  const { name, shop } = readBrand(folder);
  const goods = readGoods(folder, name, settings.CATALOGUE_FILE);
  // No real mail may show the sample's address.
  if (shop && settings.PADDLE_ENVIRONMENT && !settings.SHOP_DIR) shop.company.address = [];
  const pages = readPages(folder, { settings, shop, platforms: goods?.platforms ?? [] });
  if (settings.PADDLE_ENVIRONMENT === 'live') refuseSampleContent(folder, { shop, goods, pages });
  if (!shop || !goods || findings.faults.length > 0) throw findings.toError();

  const { catalogue, format, aircraft, platforms, ranges } = goods;
  return {
    catalogue,
    catalogueFormat: format,
    shopfront: {
      brand: shop.brand,
      company: { name: shop.company.name, address: shop.company.address },
      aircraft,
      platforms,
      ranges,
      pictures: goods.pictures,
      pages: [...pages.values()].map(({ name, title }) => ({ name, title })),
    },
    pages,
    pictures: pictures.served,
    sharePicture: shop.sharePicture,
    warnings: findings.warnings,
  };
}

export function printWarnings(warnings: string[]): void {
  for (const warning of warnings) console.warn(`Warning: ${warning}`);
}
