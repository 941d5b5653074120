import {
  findProduct,
  isLicensed,
  type Catalogue,
  type LicensedProduct,
} from '@aerodeck/shared-domain';
import { selectRows } from '../schema/rows';
import type { Db } from '../schema/tables';

/** Keeps each product's entry, so that its licences go on working if it is taken off sale. */
export async function keepProducts(db: Db, catalogue: Catalogue): Promise<void> {
  const rows = catalogue.products
    .filter(isLicensed)
    .map((product) => ({ key: product.key, entry: JSON.stringify(product) }));
  if (rows.length === 0) return;
  await db
    .insertInto('soldProducts')
    .values(rows)
    .onConflict((conflict) =>
      conflict.column('key').doUpdateSet(({ ref }) => ({ entry: ref('excluded.entry') })),
    )
    .execute();
}

/** The catalogue, with the products that are no longer on sale as they last were. */
export async function readEverSold(db: Db, catalogue: Catalogue): Promise<Catalogue> {
  const rows = await db.selectFrom('soldProducts').select('entry').orderBy('key').execute();
  const withdrawn = rows
    .map(({ entry }) => entry)
    .filter(({ key }) => !findProduct(catalogue, key));
  // Of two products with one alias or title, the later is found.
  return { ...catalogue, products: [...withdrawn, ...catalogue.products] };
}

export async function readSoldProduct(
  db: Db,
  catalogue: Catalogue,
  key: string,
): Promise<LicensedProduct> {
  const product = findProduct(catalogue, key);
  if (product && isLicensed(product)) return product;
  return (await selectRows(db, 'soldProducts', { key }).executeTakeFirstOrThrow()).entry;
}
