import type { Catalogue } from '@aerodeck/shared-domain';
import { CatalogueGateway } from '../../vendors/paddle/catalogue-gateway';
import type { PaddleOptions } from '../../vendors/paddle/connection';
import type { Database } from '../schema/open-database';
import { insertAll } from '../schema/rows';
import { sampleBrand } from '../shop';
import { listPrices, productName, renameAtPaddle, type Rename } from './paddle-names';
import { discountedItems, discountTag, priceTag, readSyncedIds, usedDiscounts } from './price-book';
import { keepProducts } from './sold-products';

export interface SyncOptions {
  database: Database;
  catalogue: Catalogue;
  brand?: { name: string };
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
  /** Left out when there are none. */
  renames?: Rename[];
}

/**
 * Gives each price and discount of the catalogue its counterpart at Paddle. Only names there are
 * ever changed, so running subscriptions and open orders keep their prices.
 */
export async function syncCatalogue(options: SyncOptions): Promise<SyncReport> {
  const { catalogue, brand = sampleBrand, dryRun = false } = options;
  const { db } = options.database;
  const paddle = new CatalogueGateway(options.paddle);
  if (!dryRun) await keepProducts(db, catalogue);
  const report = await addMissing(options, paddle);
  const renames = await renameAtPaddle({ db, catalogue, brandName: brand.name, paddle, dryRun });
  return renames.length > 0 ? { ...report, renames } : report;
}

async function addMissing(options: SyncOptions, paddle: CatalogueGateway): Promise<SyncReport> {
  const { catalogue, brand = sampleBrand, dryRun = false } = options;
  const { db } = options.database;
  const synced = await readSyncedIds(db);
  const prices = listPrices(catalogue);
  const discounts = usedDiscounts(catalogue);
  const newPrices = prices.filter(({ item }) => !synced.has(priceTag(item)));
  const newDiscounts = discounts.filter((one) => !synced.has(discountTag(catalogue, one)));
  const missing = newPrices.length + newDiscounts.length;
  const changes: SyncChange[] = [];
  const report = { dryRun, changes, unchanged: prices.length + discounts.length - missing };
  if (missing === 0) return report;

  const products: Map<string, string | null> = await paddle.taggedIds('products');
  const existing = new Map([
    ...(await paddle.taggedIds('prices')),
    ...(await paddle.taggedIds('discounts')),
  ]);

  for (const { item, productTag } of newPrices) {
    const tag = priceTag(item);
    let id = existing.get(tag) ?? null;
    if (!id && !products.has(productTag)) {
      const name = productName(brand.name, item);
      const paddleId = dryRun ? null : await paddle.createProduct(productTag, name);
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
