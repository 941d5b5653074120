import { toCartLine } from '@aerodeck/module-kit/cart';
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { planCart } from './plan-cart';

const line = fc
  .record({ product: fc.constantFrom('a', 'b', 'c'), quantity: fc.integer({ min: 1, max: 4 }) })
  .map(toCartLine);
const press = fc.record({
  button: fc.constantFrom('add', 'checkout'),
  wanted: line,
  keepBoth: fc.boolean(),
});
const carts = fc.uniqueArray(line, { selector: ({ id }) => id });
const units = (lines, id) => lines.find((other) => other.id === id)?.quantity ?? 0;

/** Checks each press of one selection, from any cart. */
function forEveryPress(check) {
  fc.assert(
    fc.property(carts, fc.array(press, { maxLength: 6 }), (cart, presses) => {
      let share;
      for (const each of presses) {
        const plan = planCart(cart, { ...each, share });
        check(cart, each, plan);
        ({ lines: cart, share } = plan);
      }
    }),
    { seed: 12, numRuns: 500 },
  );
}

test('a second press of either button changes nothing', () => {
  forEveryPress((_, press, { lines, share }) => {
    for (const button of ['add', 'checkout']) {
      expect(planCart(lines, { ...press, button, share }).lines).toEqual(lines);
    }
  });
});

test('the cart gains at most the wanted units, and loses only what is named as replaced', () => {
  forEveryPress((cart, { wanted }, { lines, replaced }) => {
    expect(units(lines, wanted.id)).toBeGreaterThanOrEqual(wanted.quantity);
    for (const { id } of [...cart, ...lines]) {
      const kept = units(cart, id) - units(replaced, id);
      const allowed = id === wanted.id ? [kept, kept + wanted.quantity] : [kept];
      expect(allowed).toContain(units(lines, id));
    }
  });
});

test('"Keep both" loses nothing', () => {
  forEveryPress((_, { keepBoth }, { replaced }) => {
    expect(keepBoth ? replaced : []).toEqual([]);
  });
});
