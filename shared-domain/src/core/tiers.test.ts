import { expect, test } from '@jest/globals';
import { testCatalogue } from '../testing';
import { findProduct } from './product-keys';
import { cheaperLargerOrder } from './tiers';

const quantities = Array.from({ length: 100 }, (_, index) => index + 1);

test.each([
  ['win-fms-trainer-b738-personal-monthly', 200_000],
  ['ios-fms-trainer-a322-personal-annual', 2_000_000],
])('fifty seats of %s are cheaper than 45 to 49, and than no other number', (key, total) => {
  const product = findProduct(testCatalogue, key);
  expect(quantities.filter((seats) => cheaperLargerOrder(product, seats))).toEqual([
    45, 46, 47, 48, 49,
  ]);
  expect(cheaperLargerOrder(product, 45)).toEqual({ quantity: 50, total });
});

test('a product without tiers has no cheaper larger order', () => {
  const product = findProduct(testCatalogue, 'win-fms-trainer-b738-classroom-annual');
  expect(cheaperLargerOrder(product, 49)).toBeUndefined();
});
