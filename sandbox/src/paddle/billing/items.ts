import { found, invalidField, Refusal } from '../../refusal';
import type { Billing } from './billing';
import type { Cycle, Item, Line } from './records';

export interface RequestedItem {
  price_id: string;
  quantity?: number | undefined;
}

export function isSameCycle(one: Cycle | null, other: Cycle | null): boolean {
  return one?.interval === other?.interval && one?.frequency === other?.frequency;
}

export function isRecurring(item: Item): boolean {
  return item.price.billing_cycle !== null;
}

/**
 * Looks up the items of a transaction or subscription and checks Paddle's rules on them. An item
 * that is `held` already keeps its price, even one that has been changed or archived since.
 */
export function resolveItems(
  billing: Billing,
  owner: 'transaction' | 'subscription',
  requested: RequestedItem[],
  held: Item[] = [],
): Item[] {
  const items = requested.map(({ price_id, quantity: asked }, index): Item => {
    const kept = held.find(({ price }) => price.id === price_id);
    const price = kept?.price ?? found(billing.prices.get(price_id), price_id);
    const product = found(billing.products.get(price.product_id), price.product_id);
    const quantity = asked ?? kept?.quantity;
    const { minimum, maximum } = price.quantity;
    if (quantity === undefined) {
      throw invalidField(`items.${index}.quantity`, 'A new item needs a quantity.');
    }
    if (!kept && (price.status === 'archived' || product.status === 'archived')) {
      throw new Refusal(400, 'entity_archived', `${price_id} or its product is archived.`);
    }
    if (quantity < minimum || quantity > maximum) {
      const detail = `The quantity of ${price_id} must be from ${minimum} to ${maximum}.`;
      throw new Refusal(400, `${owner}_item_quantity_out_of_range`, detail);
    }
    return { price, product, quantity };
  });

  if (new Set(items.map(({ price }) => price.id)).size < items.length) {
    throw new Refusal(400, `${owner}_duplicate_price_ids`, 'A price may appear only once.');
  }
  if (new Set(items.map(({ price }) => price.unit_price.currency_code)).size > 1) {
    throw invalidField('items', 'The sandbox does not convert between currencies.');
  }
  const cycles = items.filter(isRecurring).map(({ price }) => price.billing_cycle);
  if (cycles.some((cycle) => !isSameCycle(cycle, cycles[0] ?? null))) {
    const detail = 'All recurring items must have the same billing interval.';
    throw new Refusal(400, `${owner}_price_different_billing_cycle`, detail);
  }
  return items;
}

export function toLines(
  billing: Billing,
  items: Item[],
  proration: Line['proration'] = null,
): Line[] {
  return items.map(({ price, product, quantity }) => ({
    id: billing.clock.id('txnitm'),
    price,
    product,
    quantity,
    discount: 0,
    proration,
  }));
}
