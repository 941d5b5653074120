import type { Shop } from '../shop';
import { listPrices } from './paddle-names';

/** What a paid line was for, as Paddle's invoice divides it: a trainer's tiers are one product. */
export type NamePrice = (priceId: string) => { product: string; title: string };

export async function namePrices({ db, everSold }: Shop): Promise<NamePrice> {
  const items = new Map(listPrices(everSold).map((one) => [one.item.priceId, one]));
  const prices = await db.selectFrom('paddlePrices').select(['id', 'catalogueId']).execute();
  const catalogueIds = new Map(prices.map(({ id, catalogueId }) => [id, catalogueId]));
  return (priceId) => {
    const id = catalogueIds.get(priceId);
    if (!id) return { product: 'other', title: 'Prices made outside the shop' };
    const { item, productTag: product = id } = items.get(id) ?? {};
    return { product, title: item?.title ?? id };
  };
}
