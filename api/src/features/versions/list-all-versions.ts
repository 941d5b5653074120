import { keysSharingBuild } from '../../domain/downloads/versions';
import { selectRows } from '../../domain/schema/rows';
import type { Shop } from '../../domain/shop';
import { checkProducts, productsWithBuilds } from './check-version';
import { describeVersion, type ListedVersion } from './schemas';

export async function listAllVersions(shop: Shop, product?: string): Promise<ListedVersion[]> {
  const keys = product && keysSharingBuild(shop.everSold, checkProducts(shop, [product]));
  const rows = await selectRows(shop.db, 'versions', { state: ['published', 'withdrawn'] })
    .orderBy('releasedAt', 'desc')
    .orderBy('seq', 'desc')
    .execute();
  return rows
    .filter(({ products }) => !keys || products.some((key) => keys.includes(key)))
    .map((row) => describeVersion(row, shop.now()));
}

export function listPrograms(shop: Shop): { title: string; products: string[] }[] {
  const programs = new Map<string, { title: string; products: string[] }>();
  for (const product of productsWithBuilds(shop)) {
    const products = keysSharingBuild(shop.everSold, [product.key]).sort();
    const title = product.title.replace(/,? (monthly|annual)$/i, '');
    programs.set(products.join(), { title, products });
  }
  return [...programs.values()];
}
