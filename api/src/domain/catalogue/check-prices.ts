import { CatalogueGateway } from '../../vendors/paddle/catalogue-gateway';
import { discountTag, priceTag, readSyncedIds, usedDiscounts } from './price-book';
import type { SyncOptions } from './sync-catalogue';

export interface PriceCheck {
  /** The catalogue's name for a price or a discount. */
  name: string;
  paddleId?: string;
  /** `archived` also covers one that this Paddle account never had. */
  state: 'sound' | 'not-synced' | 'archived' | 'changed';
}

/** Compares each price and discount of the catalogue with what Paddle would charge today. */
export async function checkPrices(options: Omit<SyncOptions, 'dryRun'>): Promise<PriceCheck[]> {
  const { catalogue } = options;
  const paddle = new CatalogueGateway(options.paddle);
  const prices = await paddle.activePrices();
  const discounts = await paddle.activeDiscounts();
  const synced = await readSyncedIds(options.database.db);

  function check(name: string, tag: string, agrees: (id: string) => boolean): PriceCheck {
    const paddleId = synced.get(tag);
    if (!paddleId) return { name, state: 'not-synced' };
    const isActive = prices.has(paddleId) || discounts.has(paddleId);
    if (!isActive) return { name, paddleId, state: 'archived' };
    return { name, paddleId, state: agrees(paddleId) ? 'sound' : 'changed' };
  }

  const items = catalogue.products.flatMap((product) => product.items);
  return [
    ...[...new Map(items.map((item) => [priceTag(item), item]))].map(([tag, item]) =>
      check(item.priceId, tag, (id) => prices.get(id)?.(item) === true),
    ),
    ...usedDiscounts(catalogue).map((discount) => {
      const tag = discountTag(catalogue, discount);
      return check(discount.code, tag, (id) => discounts.get(id) === discount.amount);
    }),
  ];
}
