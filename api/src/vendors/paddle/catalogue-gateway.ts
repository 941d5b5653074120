import { limits, type Discount, type Item } from '@aerodeck/shared-domain';
import type { Price } from '@paddle/paddle-node-sdk';
import { connect, type Connection, type PaddleOptions } from './connection';

const cycles = {
  'one-time': null,
  monthly: { interval: 'month', frequency: 1 },
  annual: { interval: 'year', frequency: 1 },
} as const;

function charges({ unitPrice, billingCycle, taxMode }: Price, item: Item): boolean {
  const cycle = cycles[item.frequency];
  return (
    unitPrice.amount === String(item.amount) &&
    unitPrice.currencyCode === 'EUR' &&
    billingCycle?.interval === cycle?.interval &&
    billingCycle?.frequency === cycle?.frequency &&
    taxMode === 'external'
  );
}

export interface NamedEntry {
  id: string;
  tag: string;
  name: string;
  /** What the shop last called it. Another `name` is the publisher's own edit. */
  givenName?: string;
  productId?: string;
  customData: object;
}

/** Paddle's catalogue. Each entry carries our name for it as a tag, by which it is found again. */
export class CatalogueGateway {
  readonly #paddle: Connection;

  constructor(options: PaddleOptions, patienceMs = 5 * 60_000) {
    this.#paddle = connect(options, patienceMs);
  }

  /** The ids of the active entries that the shop made, by their tags. */
  async taggedIds(kind: 'products' | 'prices' | 'discounts'): Promise<Map<string, string>> {
    return this.#paddle.read(async (sdk) => {
      const ids = new Map<string, string>();
      for await (const entry of sdk[kind].list({ perPage: 200, status: ['active'] })) {
        const tag = (entry.customData as { shop_tag?: unknown } | null)?.shop_tag;
        if (typeof tag === 'string') ids.set(tag, entry.id);
      }
      return ids;
    });
  }

  /** The active entries that the shop made. */
  async namedEntries(kind: 'products' | 'prices'): Promise<NamedEntry[]> {
    return this.#paddle.read(async (sdk) => {
      const entries: NamedEntry[] = [];
      for await (const entry of sdk[kind].list({ perPage: 200, status: ['active'] })) {
        const customData = (entry.customData ?? {}) as { shop_tag?: unknown; shop_name?: string };
        const { shop_tag: tag, shop_name: givenName } = customData;
        if (typeof tag !== 'string') continue;
        const productId = 'productId' in entry ? entry.productId : undefined;
        entries.push({
          id: entry.id,
          tag,
          name: entry.name ?? '',
          givenName,
          productId,
          customData,
        });
      }
      return entries;
    });
  }

  async rename(
    kind: 'products' | 'prices',
    entry: NamedEntry,
    name: string,
    givenName: string,
  ): Promise<void> {
    // Paddle replaces custom data whole.
    const customData = { ...entry.customData, shop_name: givenName };
    await this.#paddle.write<unknown>((sdk) => sdk[kind].update(entry.id, { name, customData }));
  }

  /** The ids of the active prices, each with a test of whether it still charges what an item costs. */
  async activePrices(): Promise<Map<string, (item: Item) => boolean>> {
    return this.#paddle.read(async (sdk) => {
      const prices = new Map<string, (item: Item) => boolean>();
      for await (const price of sdk.prices.list({ perPage: 200, status: ['active'] })) {
        prices.set(price.id, (item) => charges(price, item));
      }
      return prices;
    });
  }

  /** The cents that each active discount takes off. */
  async activeDiscounts(): Promise<Map<string, number>> {
    return this.#paddle.read(async (sdk) => {
      const amounts = new Map<string, number>();
      for await (const discount of sdk.discounts.list({ perPage: 200, status: ['active'] })) {
        amounts.set(discount.id, Number(discount.amount));
      }
      return amounts;
    });
  }

  async createProduct(tag: string, name: string): Promise<string> {
    const product = await this.#paddle.write((sdk) =>
      sdk.products.create({
        name,
        taxCategory: 'standard',
        customData: { shop_tag: tag, shop_name: name },
      }),
    );
    return product.id;
  }

  async createPrice(tag: string, productId: string, item: Item): Promise<string> {
    const most = item.isSecondary ? limits.secondaryQuantity : limits.quantity;
    const price = await this.#paddle.write((sdk) =>
      sdk.prices.create({
        productId,
        name: item.title,
        description: item.priceId,
        unitPrice: { amount: String(item.amount), currencyCode: 'EUR' },
        billingCycle: cycles[item.frequency],
        taxMode: 'external',
        // Paddle's own range ends at 100, and every line of a cart may name the same price.
        quantity: { minimum: 1, maximum: most * limits.lines },
        customData: { shop_tag: tag, shop_name: item.title },
      }),
    );
    return price.id;
  }

  async createDiscount(tag: string, discount: Discount, priceIds: string[]): Promise<string> {
    const created = await this.#paddle.write((sdk) =>
      sdk.discounts.create({
        description: discount.title,
        type: 'flat_per_seat',
        amount: String(discount.amount),
        currencyCode: 'EUR',
        recur: false,
        restrictTo: priceIds,
        // Otherwise Paddle makes a code that anyone could type in.
        enabledForCheckout: false,
        customData: { shop_tag: tag },
      }),
    );
    return created.id;
  }
}
