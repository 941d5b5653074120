import { describe, expect, jest, test } from '@jest/globals';
import { testCatalogue } from '../testing';
import { priceLines } from './pricing';
import { PricingError } from './pricing-error';

const suite = 'aerodeck-suite-b737-annual';
const monthly = 'win-fms-trainer-b738-personal-monthly';
const extension = 'suite-nc-support-extension-b737-annual';

const price = (...lines) => priceLines(testCatalogue, lines, { warn() {} });

function withItems(items) {
  const [first] = testCatalogue.products;
  return { ...testCatalogue, products: [{ ...first, key: 'odd', items }] };
}

describe('totals, in cents without VAT', () => {
  test.each([
    [suite, 1, {}, 12_000, 150_000],
    ['aerodeck-suite-b738-annual', 2, { addOns: ['hud'] }, 24_000, 500_000],
    ['aerodeck-suite-a320-neoandceo-annual', 1, {}, 12_000, 180_000],
    ['a320-nc-suite', 1, {}, 12_000, 150_000],
    ['aerodeck-suite-b38m-annual', 1, { addOns: ['hud'] }, 12_000, 150_000],
    [monthly, 9, {}, 0, 44_991],
    [monthly, 10, {}, 0, 45_000],
    ['ios-fms-trainer-a322-personal-annual', 49, {}, 0, 2_205_000],
    ['ios-fms-trainer-a322-personal-annual', 50, {}, 0, 2_000_000],
    ['win-fms-trainer-b38m-classroom-annual', 60, {}, 0, 17_970_000],
    [extension, 2, { secondaryQuantity: 7 }, 0, 31_000],
    ['suite-nc-support-extension-a320-monthly', 1, { secondaryQuantity: 0 }, 0, 1300],
  ])('%s × %d %j has %d off and costs %d', (product, quantity, rest, discount, total) => {
    expect(price({ product, quantity, ...rest })).toMatchObject({ discount, total });
  });

  test('two Suites, one with the head-up display, cost 4,000 euros and name each price once', () => {
    const quote = price(
      { product: suite, quantity: 1 },
      { product: suite, quantity: 1, addOns: ['hud'] },
    );
    expect(quote.total).toBe(400_000);
    expect(quote.paddleItems.map((item) => item.quantity)).toEqual([2, 2, 1]);
    expect(quote.discountIds).toEqual(['suite-first-year']);
    expect(quote.renewal).toEqual({ interval: 'annual', amount: 24_000 });
  });

  test('seats of one product reach a tier together, seats of two do not', () => {
    const five = { product: monthly, quantity: 5 };
    expect(price(five, { ...five, product: monthly.toUpperCase() }).total).toBe(45_000);
    expect(price(five, { ...five, product: monthly.replace('win', 'ios') }).total).toBe(49_990);
  });

  test('a catch-up of no months drops that item, and months never renew', () => {
    const line = { product: extension, quantity: 1 };
    expect(price({ ...line, secondaryQuantity: 0 }).items).toHaveLength(1);
    expect(price({ ...line, secondaryQuantity: 5 }).renewal.amount).toBe(12_000);
  });

  test('a product of one item needs no quantity', () => {
    expect(price({ product: 'hud' })).toMatchObject({ total: 100_000, renewal: null });
  });

  test('an add-on named twice, or already included, is not paid twice', () => {
    expect(price({ product: suite, quantity: 1, addOns: ['hud', ' HUD ', ''] }).total).toBe(
      250_000,
    );
    const neo = { product: 'aerodeck-suite-a320-neoandceo-annual', quantity: 1, addOns: ['neo'] };
    expect(price(neo).lines[0]).toMatchObject({ total: 180_000, ignoredAddOns: [] });
  });

  test('an unknown add-on is logged and left out', () => {
    const warn = jest.fn();
    const line = { product: suite, quantity: 1, addOns: ['wings', suite] };
    const [priced] = priceLines(testCatalogue, [line], { warn }).lines;
    expect(priced).toMatchObject({ total: 150_000, addOns: [], ignoredAddOns: ['wings', suite] });
    expect(warn).toHaveBeenCalledWith(expect.stringContaining('wings'));
  });

  test('an unknown discount is logged and counts as nothing', () => {
    const warn = jest.fn();
    const catalogue = withItems([
      { title: 'Odd', priceId: 'odd', amount: 500, frequency: 'one-time', discount: 'gone' },
    ]);
    const quote = priceLines(catalogue, [{ product: 'odd' }], { warn });
    expect(quote).toMatchObject({ total: 500, discount: 0, discountIds: [] });
    expect(warn).toHaveBeenCalledWith('discount gone not found');
  });
});

describe('lines that cannot be priced', () => {
  test.each([
    [{ product: 'no-such-thing', quantity: 1 }, 'product no-such-thing not found'],
    [{ product: 'constructor', quantity: 1 }, 'product constructor not found'],
    [
      { product: extension, quantity: 1 },
      'secondary quantity is required for item marked as secondary',
    ],
    [{ product: suite }, `please give a quantity for ${suite}`],
  ])('%j fails with "%s"', (line, message) => {
    expect(() => price(line)).toThrow(PricingError);
    expect(() => price(line)).toThrow(new Error(message));
  });

  test('a product without items cannot continue', () => {
    expect(() => priceLines(withItems([]), [{ product: 'odd', quantity: 1 }])).toThrow(
      'product has no items, cannot continue',
    );
  });

  test('monthly and annual lines are paid separately', () => {
    expect(() => price({ product: suite, quantity: 1 }, { product: monthly, quantity: 1 })).toThrow(
      'paid separately',
    );
  });

  test.each([0, -1, 1.5, 5001, NaN, Infinity])('a quantity of %d is refused', (quantity) => {
    expect(() => price({ product: suite, quantity })).toThrow('whole number from 1 to 5,000');
  });

  test.each([-1, 0.5, 3_000_001])('%d months of catch-up are refused', (secondaryQuantity) => {
    expect(() => price({ product: extension, quantity: 1, secondaryQuantity })).toThrow(
      'secondary quantity must be a whole number',
    );
  });

  test('twenty lines are priced and twenty-one are refused', () => {
    const lines = Array(21).fill({ product: 'hud' });
    expect(price(...lines.slice(1)).total).toBe(2_000_000);
    expect(() => price(...lines)).toThrow('at most 20 lines');
  });
});
