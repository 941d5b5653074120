import type { BillingInterval, Item } from './catalogue';

/** What a shopper asks for. It holds no price. */
export interface Line {
  product: string;
  quantity?: number;
  secondaryQuantity?: number;
  addOns?: string[];
  /** The licences that a support extension or a later add-on applies to. */
  licenceIds?: string[];
}

export interface PricedItem extends Item {
  quantity: number;
}

export interface PricedLine {
  /** The catalogue's spelling of the key. */
  product: string;
  title: string;
  quantity: number;
  secondaryQuantity?: number;
  addOns: string[];
  /** Codes that are unknown or not offered for the product, and so were left out. */
  ignoredAddOns: string[];
  items: PricedItem[];
  discount: number;
  total: number;
}

/** All amounts are euro cents, excluding VAT. */
export interface Quote {
  lines: PricedLine[];
  /** The items of all lines, one for each price. */
  items: PricedItem[];
  paddleItems: { priceId: string; quantity: number }[];
  /** Due today: the items less the discount. */
  total: number;
  discount: number;
  discountIds: string[];
  /** What each later period costs. */
  renewal: { interval: BillingInterval; amount: number } | null;
}
