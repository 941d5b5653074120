import { createHash } from 'node:crypto';
import type { Catalogue, Item } from '@aerodeck/shared-domain';
import type { CatalogueGateway, NamedEntry } from '../../vendors/paddle/catalogue-gateway';
import { readProperty, writeProperty } from '../schema/properties';
import type { Db } from '../schema/tables';
import { readSyncedIds } from './price-book';
import { readEverSold } from './sold-products';

export interface Rename {
  kind: 'product' | 'price';
  paddleId: string;
  from: string;
  to: string;
}

interface RenameOptions {
  db: Db;
  catalogue: Catalogue;
  brandName: string;
  paddle: CatalogueGateway;
  dryRun?: boolean;
  closing?: AbortSignal;
}

const longestProductName = 200;

export function productName(brandName: string, { title }: Item): string {
  const words = (text: string): string =>
    ` ${text
      .toLowerCase()
      .split(/[\s\p{P}]+/u)
      .filter(Boolean)
      .join(' ')} `;
  const name = words(title).includes(words(brandName)) ? title : `${brandName} ${title}`;
  return name.slice(0, longestProductName);
}

/** Each price once. The tiers of a trainer are prices of one Paddle product. */
export function listPrices(catalogue: Catalogue): { item: Item; productTag: string }[] {
  const entries = catalogue.products.flatMap((product) =>
    product.items.map((item) => {
      const productTag = product.kind === 'trainer' ? product.key : item.priceId;
      return [item.priceId, { item, productTag }] as const;
    }),
  );
  return [...new Map(entries).values()];
}

/** Gives Paddle the names that have changed since it last got them. With none, it makes no call. */
export async function renameAtPaddle(options: RenameOptions): Promise<Rename[]> {
  const { db, catalogue, brandName, paddle, dryRun, closing } = options;
  const synced = [...(await readSyncedIds(db)).values()].sort();
  // A dry run may have no tables. Withdrawn products count, because their renewals are invoiced.
  const hasTables = !dryRun || synced.length > 0;
  const sold = listPrices(hasTables ? await readEverSold(db, catalogue) : catalogue);
  const priceNames = new Map(sold.map(({ item }) => [item.priceId, item.title]));
  const firstItems = new Map(sold.toReversed().map(({ productTag, item }) => [productTag, item]));
  const digest = createHash('sha256')
    .update(JSON.stringify([brandName, [...priceNames].sort(), synced]))
    .digest('hex');
  if (hasTables && (await readProperty(db, 'paddle-names')) === digest) return [];

  const products = await paddle.namedEntries('products');
  const prices = await paddle.namedEntries('prices');
  const renames: Rename[] = [];

  /** An entry from before names were noted is `untouched` if a product and its price still agree. */
  async function follow(
    kind: Rename['kind'],
    entry: NamedEntry,
    ours: string,
    untouched: boolean,
  ): Promise<void> {
    if ((entry.givenName ?? entry.name) === ours) return;
    closing?.throwIfAborted();
    const to = entry.givenName !== undefined || untouched ? ours : entry.name;
    if (!dryRun) await paddle.rename(`${kind}s`, entry, to, ours);
    if (to !== entry.name) renames.push({ kind, paddleId: entry.id, from: entry.name, to });
  }

  for (const price of prices) {
    const title = priceNames.get(price.tag.replace(/\/.*/, ''));
    const product = products.find(({ id }) => id === price.productId);
    const untouched = (product?.givenName ?? product?.name ?? '').endsWith(price.name);
    if (title) await follow('price', price, title, untouched);
  }
  for (const product of products) {
    const item = firstItems.get(product.tag);
    if (!item) continue;
    const own = prices.filter(({ productId }) => productId === product.id);
    const untouched = [item.title, ...own.map(({ name }) => name)].includes(product.name);
    await follow('product', product, productName(brandName, item), untouched);
  }
  if (!dryRun) await writeProperty(db, 'paddle-names', digest);
  return renames;
}
