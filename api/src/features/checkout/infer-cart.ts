import { isLicensed, limits, type Catalogue, type Product } from '@aerodeck/shared-domain';

export interface InferredLine {
  product: Product;
  quantity: number;
  addOns: string[];
}

export interface InferredCart {
  lines: InferredLine[];
  /** Why another cart may have had the same items. */
  doubt?: string;
}

const pricesOf = ({ items }: Product): string[] => items.map(({ priceId }) => priceId).sort();

/**
 * Works out the cart of new licences that has these quantities of the catalogue's prices. Nothing if
 * some are left over, as those of a support extension or a later add-on are.
 */
export function inferCart(
  { products }: Catalogue,
  paid: readonly { catalogueId: string; quantity: number }[],
): InferredCart | undefined {
  const left = new Map<string, number>();
  const leftOf = (price: string): number => left.get(price) ?? 0;
  for (const { catalogueId: id, quantity } of paid) left.set(id, leftOf(id) + quantity);

  /** A trainer's items are its tiers, of which one is charged. Any other product needs them all. */
  function take(product: Product): number {
    const counts = pricesOf(product).map(leftOf);
    const isTiered = product.kind === 'trainer';
    const quantity = isTiered ? Math.max(...counts) : Math.min(...counts);
    for (const price of pricesOf(product)) left.set(price, Math.max(0, leftOf(price) - quantity));
    return quantity;
  }

  const cart: InferredCart = { lines: [] };
  // "neo and ceo" has the items of "ceo only", and one more.
  const licensed = products.filter(isLicensed).sort((a, b) => b.items.length - a.items.length);
  for (const product of licensed) {
    for (let quantity = take(product); quantity > 0; quantity -= limits.quantity) {
      cart.lines.push({ product, quantity: Math.min(quantity, limits.quantity), addOns: [] });
      const twin = licensed.find(
        (other) => other !== product && pricesOf(other).join() === pricesOf(product).join(),
      );
      if (twin) cart.doubt = `${product.title} has the same prices as ${twin.title}.`;
    }
  }
  for (const addOn of products.filter(({ kind }) => kind === 'add-on')) {
    if (!placeAddOn(cart, addOn, take(addOn))) return undefined;
  }
  const isWhole = [...left.values()].every((count) => count === 0);
  return isWhole && cart.lines.length <= limits.lines ? cart : undefined;
}

/** False if the cart's Suites cannot take so many. */
function placeAddOn(cart: InferredCart, { key, title }: Product, count: number): boolean {
  if (count === 0) return true;
  const takers = cart.lines.filter(
    ({ product }) => product.kind === 'suite' && product.offeredAddOns.includes(key),
  );
  const room = takers.reduce((sum, { quantity }) => sum + quantity, 0);
  if (count > room) return false;
  if (count < room && new Set(takers.map(({ product }) => product)).size > 1) {
    cart.doubt = `Paddle cannot say which of its Suites had the ${title}.`;
  }
  for (const line of takers) {
    if (count === 0) break;
    if (line.quantity > count) {
      cart.lines.push({ ...line, quantity: line.quantity - count });
      line.quantity = count;
    }
    line.addOns = [...line.addOns, key];
    count -= line.quantity;
  }
  return true;
}
