import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { testCatalogue } from '../testing';
import { billingInterval, billingIntervals } from './catalogue';
import { planPayments } from './payment-groups';
import { priceLines } from './pricing';

const seeded = { seed: 737, numRuns: 200 };
const price = (lines) => priceLines(testCatalogue, lines, { warn() {} });
const sum = (numbers) => numbers.reduce((total, value) => total + value, 0);

const lineOf = (products) =>
  fc.record({
    product: fc.constantFrom(...products.map(({ key }) => key)),
    quantity: fc.oneof(fc.integer({ min: 1, max: 60 }), fc.integer({ min: 1, max: 5000 })),
    secondaryQuantity: fc.nat(600),
    addOns: fc.subarray(['hud', 'neo', 'wings']),
  });

const payment = fc.constantFrom(...billingIntervals).chain((interval) => {
  const products = testCatalogue.products.filter(
    (product) => (billingInterval(product) ?? interval) === interval,
  );
  return fc.array(lineOf(products), { minLength: 1, maxLength: 19 });
});

test('the total is the items less the discount, in whole cents above zero', () => {
  fc.assert(
    fc.property(payment, (lines) => {
      const { items, total, discount } = price(lines);
      expect(total).toBe(sum(items.map((item) => item.amount * item.quantity)) - discount);
      expect(Number.isSafeInteger(total) && total > 0).toBe(true);
    }),
    seeded,
  );
});

test('Paddle gets each price once, no empty item and at most one discount', () => {
  fc.assert(
    fc.property(payment, (lines) => {
      const { paddleItems, discountIds, discount } = price(lines);
      expect(new Set(paddleItems.map((item) => item.priceId)).size).toBe(paddleItems.length);
      expect(paddleItems.filter((item) => item.quantity < 1)).toEqual([]);
      expect(discountIds).toHaveLength(discount > 0 ? 1 : 0);
    }),
    seeded,
  );
});

test('neither the order of the lines nor splitting one changes the price', () => {
  fc.assert(
    fc.property(payment, (lines) => {
      const [first, ...rest] = lines;
      fc.pre(first.quantity > 1);
      const split = [
        { ...first, quantity: 1, secondaryQuantity: 0 },
        { ...first, quantity: first.quantity - 1 },
      ];
      const { total, discount, renewal } = price(lines);
      expect(price([...rest.toReversed(), ...split])).toMatchObject({ total, discount, renewal });
    }),
    seeded,
  );
});

test('one more seat never raises the price of a seat', () => {
  const trainers = testCatalogue.products.filter(({ kind }) => kind === 'trainer');
  for (const { key } of trainers) {
    const each = Array.from(
      { length: 60 },
      (_, index) => price([{ product: key, quantity: index + 1 }]).total / (index + 1),
    );
    expect(each).toEqual(each.toSorted((a, b) => b - a));
  }
});

test('any cart splits into at most two payments that can be priced and lose no line', () => {
  fc.assert(
    fc.property(fc.array(lineOf(testCatalogue.products), { maxLength: 20 }), (lines) => {
      const { groups } = planPayments(testCatalogue, lines);
      expect(groups.length).toBeLessThanOrEqual(2);
      expect(new Set(groups.flatMap((group) => group.lines))).toEqual(new Set(lines));
      expect(sum(groups.map((group) => group.lines.length))).toBe(lines.length);
      for (const group of groups) {
        expect(price(group.lines).renewal?.interval).toBe(group.interval);
      }
    }),
    seeded,
  );
});
