import { findProduct, isLicensed, type LicensedProduct } from '@aerodeck/shared-domain';
import { keysSharingBuild, type Version } from '../../domain/downloads/versions';
import { selectRows } from '../../domain/schema/rows';
import type { Db } from '../../domain/schema/tables';
import type { Shop } from '../../domain/shop';
import { conflict, ProblemError } from '../../platform/http/problem';

const isFromAppStore = (product: LicensedProduct): boolean =>
  product.kind === 'trainer' && (product.platform === 'iOS' || product.key.startsWith('ios-'));

/** Also those that are off sale, whose licences are still owed their updates. */
export function productsWithBuilds({ everSold }: Shop): LicensedProduct[] {
  return everSold.products.filter(isLicensed).filter((product) => !isFromAppStore(product));
}

/** The keys that licences store, from any of their spellings. */
export function checkProducts({ everSold }: Shop, given: string[]): string[] {
  const keys = given.map((key) => {
    const product = findProduct(everSold, key);
    if (!product) throw new ProblemError(404, 'unknown-product', `There is no product ${key}.`);
    if (!isLicensed(product)) {
      throw conflict('wrong-product', `${key} has no build of its own. Name a Suite or a trainer.`);
    }
    if (isFromAppStore(product)) {
      throw conflict('wrong-product', `${key} is for iOS, and keeps its App Store link.`);
    }
    return product.key;
  });
  return [...new Set(keys)];
}

/** A published version of this name that some licence of these products would also be offered. */
export async function findNamesake(
  shop: Shop,
  db: Db,
  { name, products }: Pick<Version, 'name' | 'products'>,
): Promise<Version | undefined> {
  const keys = keysSharingBuild(shop.everSold, products);
  const named = await selectRows(db, 'versions', { name, state: 'published' }).execute();
  return named.find((version) => version.products.some((key) => keys.includes(key)));
}

export function nameTaken({ name, products }: Version): ProblemError {
  return conflict(
    'version-exists',
    `Version ${name} is already published for ${products.join(', ')}. Give another name, or withdraw that one first.`,
  );
}
