import { createHash } from 'node:crypto';
import type { Catalogue, Discount, Item } from '@aerodeck/shared-domain';
import { hasTable } from '../../platform/database/sql';
import { ProblemError } from '../../platform/http/problem';
import type { Db } from '../schema/tables';
import type { PriceBook } from '../shop';

/** A price is its name and its terms, so a changed amount is another price. */
export function priceTag(item: Pick<Item, 'priceId' | 'amount' | 'frequency'>): string {
  return `${item.priceId}/${item.frequency}/${item.amount}`;
}

export function discountedItems(catalogue: Catalogue, discount: Discount): Item[] {
  const items = catalogue.products.flatMap((product) => product.items);
  const discounted = items.filter((item) => item.discount === discount.code);
  return [...new Map(discounted.map((item) => [item.priceId, item])).values()];
}

/** Paddle needs no discount that applies to nothing. */
export function usedDiscounts(catalogue: Catalogue): Discount[] {
  return catalogue.discounts.filter((discount) => discountedItems(catalogue, discount).length > 0);
}

/** A discount is tied to its prices, so it changes with them and open orders keep the old one. */
export function discountTag(catalogue: Catalogue, discount: Discount): string {
  return tagFor(discount, discountedItems(catalogue, discount));
}

/**
 * The tags that the discount may have had before Suites were withdrawn. It then also covers prices
 * that nobody can order, which is harmless, so withdrawing a product needs no sync.
 */
function formerTags(catalogue: Catalogue, everSold: Catalogue, discount: Discount): string[] {
  const onSale = new Set(catalogue.products.flatMap(({ items }) => items.map(priceTag)));
  const withdrawn = discountedItems(everSold, discount).filter((one) => !onSale.has(priceTag(one)));
  // A tag is a digest, so each choice of them is tried: at most 1,024.
  let choices = [discountedItems(catalogue, discount)];
  for (const item of withdrawn.slice(0, 10)) {
    choices = choices.flatMap((items) => [items, [...items, item]]);
  }
  return choices.map((items) => tagFor(discount, items));
}

function tagFor(discount: Discount, items: Item[]): string {
  const prices = items.map(priceTag).sort().join();
  const digest = createHash('sha256').update(prices).digest('hex').slice(0, 16);
  return `${discount.code}/${discount.amount}/${digest}`;
}

/** Paddle's ids by tag, for all that has ever been synchronised. */
export async function readSyncedIds(db: Db): Promise<Map<string, string>> {
  // A dry run leaves a new database without tables.
  if (!(await hasTable(db, 'paddle_prices'))) return new Map();
  const prices = await db.selectFrom('paddlePrices').selectAll().execute();
  const discounts = await db.selectFrom('paddleDiscounts').selectAll().execute();
  return new Map([
    ...prices.map((row) => [priceTag({ ...row, priceId: row.catalogueId }), row.id] as const),
    ...discounts.map((row) => [row.fingerprint, row.id] as const),
  ]);
}

/** Reads the ids once they are complete, and keeps them: a tag's id never changes. */
export function keepPriceBook(
  db: Db,
  catalogue: Catalogue,
  everSold: Catalogue,
): () => Promise<PriceBook> {
  const candidates = usedDiscounts(catalogue).map(
    (discount) => [discount.code, formerTags(catalogue, everSold, discount)] as const,
  );
  const priceTags = catalogue.products.flatMap((product) => product.items.map(priceTag));
  let book: PriceBook | undefined;

  return async () => {
    if (book) return book;
    const ids = await readSyncedIds(db);
    const discountTags = new Map(
      candidates.map(([code, tags]) => [code, tags.find((tag) => ids.has(tag)) ?? tags[0]]),
    );
    const idOf = (tag = ''): string => ids.get(tag) ?? notSynced(tag);
    [...priceTags, ...discountTags.values()].forEach((tag) => idOf(tag));
    const rows = await db.selectFrom('paddlePrices').selectAll().execute();
    const terms = new Map(rows.map((row) => [row.id, row]));
    book = {
      priceId: (item) => idOf(priceTag(item)),
      discountId: (code) => idOf(discountTags.get(code)),
      termsOf: (priceId) => terms.get(priceId),
    };
    return book;
  };
}

function notSynced(tag: string): never {
  const detail = 'Our prices are being updated. Please try again in a few minutes.';
  const cause = new Error(`Paddle has nothing for ${tag}. Run "aerodeck catalogue sync".`);
  throw new ProblemError(503, 'catalogue-not-synced', detail, { cause });
}
