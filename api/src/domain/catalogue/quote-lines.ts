import { priceLines, type Line, type Quote } from '@aerodeck/shared-domain';
import type { Shop } from '../shop';

/** Prices lines as the browser does, but with Paddle's ids in `paddleItems` and `discountIds`. */
export async function quoteLines(shop: Shop, lines: readonly Line[]): Promise<Quote> {
  const warn = (message: string): void => shop.log.warn({}, message);
  const quote = priceLines(shop.catalogue, lines, { warn });
  const prices = await shop.prices();
  return {
    ...quote,
    paddleItems: quote.items.map((item) => ({
      priceId: prices.priceId(item),
      quantity: item.quantity,
    })),
    discountIds: quote.discountIds.map(prices.discountId),
  };
}
