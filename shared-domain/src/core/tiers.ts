import type { Item, Product } from './catalogue';

export type Tier = Item & { minimumQuantity: number };

/** A product's volume prices, from the smallest quantity up. */
export function tiersOf(product: Product): Tier[] {
  return product.items
    .filter((item): item is Tier => item.minimumQuantity !== undefined)
    .sort((a, b) => a.minimumQuantity - b.minimumQuantity);
}

export function tierFor(product: Product, quantity: number): Tier | undefined {
  return tiersOf(product).findLast((tier) => tier.minimumQuantity <= quantity);
}

/** A larger quantity that costs less in all than the chosen one, where the tiers make it so. */
export function cheaperLargerOrder(
  product: Product,
  quantity: number,
): { quantity: number; total: number } | undefined {
  const current = tierFor(product, quantity);
  if (!current) return undefined;
  return tiersOf(product)
    .map((tier) => ({ quantity: tier.minimumQuantity, total: tier.minimumQuantity * tier.amount }))
    .find((order) => order.quantity > quantity && order.total < quantity * current.amount);
}
