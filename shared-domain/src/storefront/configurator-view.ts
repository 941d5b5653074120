import {
  billingInterval,
  limits,
  priceLines,
  type Product,
  type Quote,
} from '@aerodeck/shared-domain';
import type { Choices, Option } from './choices';
import type { ListingView } from './listing-view';
import { buyPath } from './paths';
import type { ShopData } from './shop-data';

/** What both configurators show. A text that does not apply is empty. */
export interface ConfiguratorView {
  /** The choices as the catalogue spells them, less those that are not on sale. */
  choices: Choices;
  /** The page with those choices, and without them. */
  address: string;
  canonical: string;
  title: string;
  /** The same for every choice, so that nothing moves under a finger. */
  lead: string;
  listing: ListingView;
  aircraft: Option[];
  /** The key of the chosen product. */
  product: string;
  /** Where Continue leads. */
  next: string;
  price: { title: string; amount: string };
}

export interface Offer extends Pick<ConfiguratorView, 'product' | 'next' | 'price'> {
  quote: Quote | undefined;
}

export function offerOf(data: ShopData, product: Product | undefined, choices: Choices): Offer {
  const { quantity, addOns = [] } = choices;
  const key = product?.key ?? '';
  if (!product || !quantity || quantity > limits.quantity) {
    return { product: key, next: '', price: { title: '', amount: '' }, quote: undefined };
  }
  const quote = priceLines(data.catalogue, [{ product: key, quantity, addOns }]);
  const price = { title: product.title, amount: data.price(quote.total) };
  return { product: key, next: buyPath(key, quantity, addOns), price, quote };
}

export const periodOf = (product: Product | undefined): string =>
  product && billingInterval(product) === 'monthly' ? 'month' : 'year';

export const dueToday = ({ catalogue }: ShopData, { key }: Product): number =>
  priceLines(catalogue, [{ product: key, quantity: 1 }]).total;

export interface LowestPrice {
  amount: string;
  /** Empty for what is bought once. */
  period: string;
}

export function lowestPrice(data: ShopData, products: readonly Product[]): LowestPrice {
  const totals = products.map((product) => dueToday(data, product));
  const lowest = Math.min(...totals);
  const cheapest = products[totals.indexOf(lowest)];
  return {
    amount: cheapest ? data.price(lowest) : '',
    period: cheapest?.kind === 'trainer' ? periodOf(cheapest) : '',
  };
}
