import { billingInterval, type Catalogue, type Item, type Product } from './catalogue';
import { PricingError } from './pricing-error';
import { findProduct } from './product-keys';
import { limits } from './quantity';
import type { Line, PricedItem, PricedLine, Quote } from './quote';
import { tierFor } from './tiers';

export interface PricingOptions {
  /** Told of each discount or add-on code that was left out. */
  warn?: (message: string) => void;
}

interface KnownLine {
  line: Line;
  product: Product;
  quantity: number;
}

/** Prices the lines of one payment. The browser and the server both call this. */
export function priceLines(
  catalogue: Catalogue,
  lines: readonly Line[],
  { warn = console.warn }: PricingOptions = {},
): Quote {
  if (lines.length > limits.lines) {
    throw new PricingError('too-many-lines', `a cart holds at most ${limits.lines} lines`);
  }
  const known = lines.map((line) => checkLine(catalogue, line));
  const [interval, otherInterval] = new Set(
    known.flatMap(({ product }) => billingInterval(product) ?? []),
  );
  if (otherInterval) {
    throw new PricingError('mixed-intervals', 'monthly and annual lines are paid separately');
  }

  const priced = known.map((entry) => {
    const sameProduct = known.filter(({ product }) => product === entry.product);
    const seats = sum(sameProduct.map(({ quantity }) => quantity));
    return priceLine(catalogue, entry, seats, warn);
  });
  const items = mergeByPrice(priced.flatMap((line) => line.items));
  const recurring = items.filter((item) => item.frequency !== 'one-time');
  return {
    lines: priced,
    items,
    paddleItems: items.map(({ priceId, quantity }) => ({ priceId, quantity })),
    total: sum(priced.map((line) => line.total)),
    discount: sum(priced.map((line) => line.discount)),
    discountIds: catalogue.discounts
      .map(({ code }) => code)
      .filter((code) => items.some((item) => discountCode(item) === code)),
    renewal: interval ? { interval, amount: subtotal(recurring) } : null,
  };
}

function checkLine(catalogue: Catalogue, line: Line): KnownLine {
  const product = findProduct(catalogue, line.product);
  if (!product) throw new PricingError('unknown-product', `product ${line.product} not found`);
  if (product.items.length === 0) {
    throw new PricingError('no-items', 'product has no items, cannot continue');
  }
  if (line.quantity === undefined && product.items.length > 1) {
    throw new PricingError('missing-quantity', `please give a quantity for ${product.key}`);
  }
  const quantity = line.quantity ?? 1;
  checkRange('quantity', quantity, 1, limits.quantity);
  if (product.items.some((item) => item.isSecondary)) {
    if (line.secondaryQuantity === undefined) {
      throw new PricingError(
        'missing-secondary-quantity',
        'secondary quantity is required for item marked as secondary',
      );
    }
    checkRange('secondary quantity', line.secondaryQuantity, 0, limits.secondaryQuantity);
  }
  return { line, product, quantity };
}

function checkRange(name: string, value: number, least: number, most: number): void {
  if (Number.isInteger(value) && value >= least && value <= most) return;
  throw new PricingError(
    'bad-quantity',
    `${name} must be a whole number from ${least} to ${most.toLocaleString('en')}`,
  );
}

function priceLine(
  catalogue: Catalogue,
  { line, product, quantity }: KnownLine,
  seatsOfProduct: number,
  warn: (message: string) => void,
): PricedLine {
  const { addOns, ignoredAddOns } = chooseAddOns(catalogue, product, line.addOns ?? []);
  for (const code of ignoredAddOns) warn(`add-on ${code} is not offered for ${product.key}`);

  const tier = tierFor(product, seatsOfProduct);
  const items = [...product.items, ...addOns.flatMap((addOn) => addOn.items)]
    .filter((item) => item.minimumQuantity === undefined || item === tier)
    .map((item) => ({
      ...item,
      quantity: item.isSecondary ? (line.secondaryQuantity ?? 0) : quantity,
    }))
    .filter((item) => item.quantity > 0);
  const discount = sum(items.map((item) => item.quantity * unitDiscount(catalogue, item, warn)));

  return {
    product: product.key,
    title: product.title,
    quantity,
    ...(product.items.some((item) => item.isSecondary) && {
      secondaryQuantity: line.secondaryQuantity,
    }),
    addOns: addOns.map(({ key }) => key),
    ignoredAddOns,
    items,
    discount,
    total: subtotal(items) - discount,
  };
}

function chooseAddOns(
  catalogue: Catalogue,
  product: Product,
  codes: readonly string[],
): { addOns: Product[]; ignoredAddOns: string[] } {
  const addOns = new Set<Product>();
  const ignored = new Set<string>();
  for (const code of codes.map((text) => text.trim()).filter(Boolean)) {
    const addOn = findProduct(catalogue, code);
    const suite = product.kind === 'suite' ? product : undefined;
    if (addOn && suite?.offeredAddOns.includes(addOn.key)) addOns.add(addOn);
    else if (!addOn || !suite?.includedAddOns.includes(addOn.key)) ignored.add(code);
  }
  return { addOns: [...addOns], ignoredAddOns: [...ignored] };
}

function discountCode(item: Item): string | undefined {
  return item.frequency === 'one-time' ? item.discount : undefined;
}

function unitDiscount(catalogue: Catalogue, item: Item, warn: (message: string) => void): number {
  const code = discountCode(item);
  if (code === undefined) return 0;
  const discount = catalogue.discounts.find((candidate) => candidate.code === code);
  if (!discount) warn(`discount ${code} not found`);
  return Math.min(discount?.amount ?? 0, item.amount);
}

/** Paddle refuses a transaction that names a price twice. */
function mergeByPrice(items: readonly PricedItem[]): PricedItem[] {
  const merged = new Map<string, PricedItem>();
  for (const item of items) {
    const quantity = item.quantity + (merged.get(item.priceId)?.quantity ?? 0);
    merged.set(item.priceId, { ...item, quantity });
  }
  return [...merged.values()];
}

function subtotal(items: readonly PricedItem[]): number {
  return sum(items.map((item) => item.amount * item.quantity));
}

function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, value) => total + value, 0);
}
