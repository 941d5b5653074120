import { findProduct, isLicensed, priceLines } from '@aerodeck/shared-domain';
import { beforeAll, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { loadCatalogue } from '../../domain/catalogue/load-catalogue';
import { products } from '../../testing/test-customer';
import { catalogueFile } from '../../testing/test-shop';
import { inferCart } from './infer-cart';

let sample;
beforeAll(async () => {
  sample = await loadCatalogue(catalogueFile);
});

function inferFrom(lines, catalogue = sample) {
  const { items } = priceLines(catalogue, lines, { warn: () => {} });
  return inferCart(
    catalogue,
    items.map(({ priceId, quantity }) => ({ catalogueId: priceId, quantity })),
  );
}

function countUnits(lines) {
  const counts = {};
  for (const { product, quantity, addOns } of lines) {
    const name = [product.key ?? product, ...addOns].join(' ');
    counts[name] = (counts[name] ?? 0) + quantity;
  }
  return counts;
}

test('any cart of new licences is worked out from its items', () => {
  const annual = sample.products.filter((one) => isLicensed(one) && one.key.endsWith('annual'));
  const line = fc.constantFrom(...annual).chain(({ key, offeredAddOns = [] }) =>
    fc.record({
      product: fc.constant(key),
      quantity: fc.integer({ min: 1, max: 5000 }),
      addOns: fc.subarray(offeredAddOns),
    }),
  );
  const property = fc.property(fc.array(line, { minLength: 1, maxLength: 12 }), (lines) => {
    const cart = inferFrom(lines);
    expect(cart.doubt).toBeUndefined();
    expect(countUnits(cart.lines)).toEqual(countUnits(lines));
    expect(cart.lines.every(({ quantity }) => quantity <= 5000)).toBe(true);
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test.each([
  { product: products.support, quantity: 1, secondaryQuantity: 0 },
  { product: 'hud', quantity: 2 },
  { product: 'neo', quantity: 1 },
])('a Suite beside $product for older licences gives no cart', (line) => {
  expect(inferFrom([{ product: products.suite, quantity: 1 }, line])).toBeUndefined();
});

test('an add-on that either of two Suites may have had is in doubt', () => {
  const catalogue = structuredClone(sample);
  findProduct(catalogue, products.ceoSuite).offeredAddOns = ['hud'];
  const withHud = (product) => ({ product, quantity: 1, addOns: ['hud'] });
  const doubtOf = (other) => inferFrom([withHud(products.suite), other], catalogue).doubt;
  expect(doubtOf({ product: products.ceoSuite, quantity: 1 })).toContain('which of its Suites');
  expect(doubtOf(withHud(products.ceoSuite))).toBeUndefined();
});
