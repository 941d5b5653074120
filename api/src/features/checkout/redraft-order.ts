import type { Item } from '@aerodeck/shared-domain';
import type { Shop } from '../../domain/shop';
import type { PaddleItem } from '../../vendors/paddle/subscription-gateway';
import { draftOrder, type Draft } from './draft-order';
import type { InferredCart } from './infer-cart';

/** A line of a transaction, with what its price stands for. */
export type KnownItem = PaddleItem & { catalogueId: string; amount: number };

/**
 * What the shop would have asked for a cart when these were its prices. The tier and the discount are
 * worked out afresh, so a payment that has others differs from its order, and is held.
 */
export async function redraftOrder(
  shop: Shop,
  { lines }: InferredCart,
  paid: readonly KnownItem[],
): Promise<Draft> {
  const paidAs = ({ priceId }: Item): KnownItem | undefined =>
    paid.find(({ catalogueId }) => catalogueId === priceId);
  const products = shop.everSold.products.map((product) => ({
    ...product,
    items: product.items.map((item) => ({ ...item, amount: paidAs(item)?.amount ?? item.amount })),
  }));
  const today = await shop.prices();
  const priceId = (item: Item): string => paidAs(item)?.priceId ?? today.priceId(item);
  return draftOrder(
    {
      ...shop,
      catalogue: { ...shop.everSold, products },
      prices: async () => ({ ...today, priceId }),
    },
    { email: '', lines: lines.map((line) => ({ ...line, product: line.product.key })) },
  );
}

/** Lowers a draft to what was charged, each line by its share. */
export function lowerDraft(draft: Draft, total: number): Draft {
  if (total >= draft.total) return draft;
  let [before, after] = [draft.total, total];
  const lines = draft.lines.map((line) => {
    const share = before > 0 ? Math.round((after * line.total) / before) : 0;
    [before, after] = [before - line.total, after - share];
    return { ...line, total: share };
  });
  return { ...draft, lines, total };
}
