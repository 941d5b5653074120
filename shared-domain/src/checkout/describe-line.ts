import { findProduct, type Catalogue, type Line } from '@aerodeck/shared-domain';

/** The add-ons to name after a product's title. One that is part of the product is in that title. */
export function addOnTitles(
  catalogue: Catalogue | undefined,
  goods: { product: string; addOns: readonly string[] },
): string {
  const product = catalogue && findProduct(catalogue, goods.product);
  return goods.addOns
    .filter((key) => product?.kind !== 'suite' || !product.includedAddOns.includes(key))
    .map((key) => (catalogue && findProduct(catalogue, key))?.title ?? key)
    .join(', ');
}

/** "2 × Aerodeck B737 Suite with Head-up Display" */
export function describeLine(catalogue: Catalogue, line: Line): string {
  const { product, quantity = 1, addOns = [] } = line;
  const extras = addOnTitles(catalogue, { product, addOns });
  const title = findProduct(catalogue, product)?.title ?? product;
  return `${quantity} × ${title}${extras && ` with ${extras}`}`;
}
