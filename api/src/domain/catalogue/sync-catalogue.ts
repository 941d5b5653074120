import type { Catalogue, Item } from '@aerodeck/shared-domain';
import { CatalogueGateway } from '../../vendors/paddle/catalogue-gateway';
import type { PaddleOptions } from '../../vendors/paddle/connection';
import type { Database } from '../schema/open-database';
import { insertAll } from '../schema/rows';
import { discountedItems, discountTag, priceTag, readSyncedIds, usedDiscounts } from './price-book';
import { keepProducts } from './sold-products';

export interface SyncOptions {
  database: Database;
  catalogue: Catalogue;
  paddle: PaddleOptions;
  dryRun?: boolean;
}

export interface SyncChange {
  kind: 'product' | 'price' | 'discount';
  /** `adopt`: Paddle has it already, from an interrupted run or another database. */
  action: 'create' | 'adopt';
  name: string;
  amount?: number;
  /** Null for what a dry run would create. */
  paddleId: string | null;
}

export interface SyncReport {
  dryRun: boolean;
  changes: SyncChange[];
  /** Prices and discounts that needed nothing. */
  unchanged: number;
}

/**
 * Gives each price and discount of the catalogue its counterpart at Paddle. Nothing there is ever
 * changed or archived, so running subscriptions and open orders keep their prices.
 */
export async function syncCatalogue(options: SyncOptions): Promise<SyncReport> {
  const { catalogue, dryRun = false } = options;
  const { db } = options.database;
  if (!dryRun) await keepProducts(db, catalogue);
  const synced = await readSyncedIds(db);
  const prices = listPrices(catalogue);
  const discounts = usedDiscounts(catalogue);
  const newPrices = prices.filter(({ item }) => !synced.has(priceTag(item)));
  const newDiscounts = discounts.filter((one) => !synced.has(discountTag(catalogue, one)));
  const missing = newPrices.length + newDiscounts.length;
  const changes: SyncChange[] = [];
  const report = { dryRun, changes, unchanged: prices.length + discounts.length - missing };
  if (missing === 0) return report;

  const paddle = new CatalogueGateway(options.paddle);
  const products: Map<string, string | null> = await paddle.taggedIds('products');
  const existing = new Map([
    ...(await paddle.taggedIds('prices')),
    ...(await paddle.taggedIds('discounts')),
  ]);

  for (const { item, productTag } of newPrices) {
    const tag = priceTag(item);
    let id = existing.get(tag) ?? null;
    if (!id && !products.has(productTag)) {
      const paddleId = dryRun ? null : await paddle.createProduct(productTag, item.title);
      products.set(productTag, paddleId);
      changes.push({ kind: 'product', action: 'create', name: productTag, paddleId });
    }
    const action = id ? 'adopt' : 'create';
    const productId = products.get(productTag);
    if (!id && productId && !dryRun) id = await paddle.createPrice(tag, productId, item);
    changes.push({ kind: 'price', action, name: item.priceId, amount: item.amount, paddleId: id });
    if (!id || dryRun) continue;
    const row = { id, catalogueId: item.priceId, amount: item.amount, frequency: item.frequency };
    await insertAll(db, 'paddlePrices', [row], { skipKnown: true });
  }

  // Read again: where two runs raced, the discount must name the prices that won.
  const priceIds = await readSyncedIds(db);
  for (const discount of newDiscounts) {
    const tag = discountTag(catalogue, discount);
    const items = discountedItems(catalogue, discount);
    const restrictTo = items.flatMap((item) => priceIds.get(priceTag(item)) ?? []);
    let id = existing.get(tag) ?? null;
    const action = id ? 'adopt' : 'create';
    if (!id && !dryRun) id = await paddle.createDiscount(tag, discount, restrictTo);
    const { code, amount } = discount;
    changes.push({ kind: 'discount', action, name: code, amount, paddleId: id });
    if (!id || dryRun) continue;
    await insertAll(db, 'paddleDiscounts', [{ id, fingerprint: tag }], { skipKnown: true });
  }
  return report;
}

/** Each price once. The tiers of a trainer are prices of one Paddle product. */
function listPrices(catalogue: Catalogue): { item: Item; productTag: string }[] {
  const entries = catalogue.products.flatMap((product) =>
    product.items.map((item) => {
      const productTag = product.kind === 'trainer' ? product.key : item.priceId;
      return [item.priceId, { item, productTag }] as const;
    }),
  );
  return [...new Map(entries).values()];
}
