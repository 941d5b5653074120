import {
  comparableKey,
  findProduct,
  tiersOf,
  type Catalogue,
  type Item,
  type Product,
} from '@aerodeck/shared-domain';

/** What is wrong between the entries of a catalogue whose entries are each well formed. */
export function* findFaults(catalogue: Catalogue): Generator<string> {
  if (catalogue.discounts.length > 1) yield 'Paddle takes one discount a payment, so list only one';

  const owners = new Map<string, Product>();
  const prices = new Map<string, Item>();
  for (const product of catalogue.products) {
    for (const name of [product.key, ...(product.aliases ?? [])]) {
      const owner = owners.get(comparableKey(name)) ?? product;
      if (owner !== product) yield `${name} names two products`;
      owners.set(comparableKey(name), product);
    }
    for (const item of product.items) {
      const first = prices.get(item.priceId) ?? item;
      prices.set(item.priceId, first);
      for (const field of priceFields) {
        if (first[field] !== item[field]) {
          yield `price ${item.priceId} has more than one ${field}: ${first[field]} and ${item[field]}`;
        }
      }
    }
    for (const fault of productFaults(catalogue, product)) yield `${product.key} ${fault}`;
  }
}

const priceFields = ['amount', 'frequency', 'discount', 'minimumQuantity', 'isSecondary'] as const;

function* productFaults(catalogue: Catalogue, product: Product): Generator<string> {
  const { items, kind } = product;
  const recurring = items.filter((item) => item.frequency !== 'one-time');
  const tiers = tiersOf(product);

  if (new Set(items.map((item) => item.priceId)).size < items.length) yield 'names a price twice';
  if (new Set(recurring.map((item) => item.frequency)).size > 1) yield 'has two billing intervals';
  if (tiers.length > 0) {
    if (kind !== 'trainer' || tiers.length < items.length) yield 'mixes tiers with other items';
    if (tiers[0]?.minimumQuantity !== 1) yield 'needs a tier from quantity 1';
    if (new Set(tiers.map((tier) => tier.minimumQuantity)).size < tiers.length) {
      yield 'has two tiers from the same quantity';
    }
  }
  if (kind === 'add-on') {
    if (items.length > 1 || recurring.length > 0) yield 'must be a single one-time item';
  } else if (recurring.length !== Math.max(1, tiers.length)) {
    yield 'needs exactly one recurring item';
  }
  if (kind === 'trainer' && recurring.length < items.length) yield 'cannot have a one-time item';

  for (const item of items) {
    if (item.isSecondary && (kind !== 'support-extension' || item.frequency !== 'one-time')) {
      yield 'has a secondary item that is not the one-time item of a support extension';
    }
    if (item.discount === undefined) continue;
    const discount = catalogue.discounts.find(({ code }) => code === item.discount);
    if (!discount) yield `names the unknown discount ${item.discount}`;
    else if (item.frequency !== 'one-time') yield 'has a discount on a recurring item';
    else if (discount.amount > item.amount) yield 'has a discount above its price';
  }

  if (kind !== 'suite') return;
  const addOnPrices = new Set<string | undefined>();
  for (const key of [...product.offeredAddOns, ...product.includedAddOns]) {
    const addOn = findProduct(catalogue, key);
    if (addOn?.kind !== 'add-on' || addOn.key !== key) yield `names the unknown add-on ${key}`;
    else if (addOn.aircraft !== product.aircraft) yield `names ${key}, made for another aircraft`;
    addOnPrices.add(addOn?.items[0]?.priceId);
  }
  if (!items.some((item) => item.frequency === 'one-time' && !addOnPrices.has(item.priceId))) {
    yield 'needs a one-time item for the licence';
  }
}
