import { useCart } from '@aerodeck/module-kit/cart';
import { beforeEach, expect, test } from '@jest/globals';
import { putInCart } from './put-in-cart';

const line = (product, ...licenceIds) => ({ product, quantity: licenceIds.length, licenceIds });
const annual = 'suite-nc-support-extension-b737-annual';
const monthly = 'suite-nc-support-extension-b737-monthly';
const inCart = () => useCart.getState().lines.map(({ id, ...rest }) => rest);

beforeEach(() => useCart.getState().clear());

test('choosing another term replaces the earlier choice for that licence', () => {
  putInCart([line(annual, 'a', 'b')]);
  putInCart([line(monthly, 'a')]);
  expect(inCart()).toEqual([line(monthly, 'a')]);
});

test('an add-on for the same licence, and support for another, both stay', () => {
  const lines = [line('hud', 'a'), line(annual, 'b'), line(annual, 'a')];
  for (const each of lines) putInCart([each]);
  expect(inCart()).toEqual(lines);
});

test('lines that do not all fit leave the cart as it was', () => {
  putInCart(Array.from({ length: 20 }, (_, index) => line(annual, `licence-${index}`)));
  const before = inCart();
  expect(putInCart([line(monthly, 'licence-0'), line('hud', 'licence-0')])).toBe(false);
  expect(inCart()).toEqual(before);
});
