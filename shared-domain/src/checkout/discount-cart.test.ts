/** @jest-environment jsdom */
import { setReferral, toCartLine, useReferral } from '@aerodeck/shared-domain/cart';
import { testCatalogue } from '@aerodeck/shared-domain/testing';
import { beforeEach, expect, test } from '@jest/globals';
import {
  codeTotal,
  discountCart,
  findFirstHandOff,
  findFirstUse,
  orderedDiscount,
} from './discount-cart';
import { readHandOffs, saveHandOff, startHandOff } from './hand-offs';
import { priceCart } from './price-cart';
import { savePurchase } from './purchases';
import { recordPayment } from './was-it-paid';

const suite = { product: 'aerodeck-suite-b737-annual', quantity: 1 };
const monthly = { product: 'win-fms-trainer-b738-personal-monthly', quantity: 1 };
const priced = (...lines) => priceCart(testCatalogue, lines.map(toCartLine)).payments;
const terms = (given) => ({
  code: 'Spring',
  percent: null,
  amount: null,
  products: null,
  ...given,
});
const first = {
  idempotencyKey: 'key',
  startedAt: Date.now(),
  email: 'pilot@example.com',
  lines: [suite],
  rest: [monthly],
  order: { id: 'first', token: 'token', transactionId: 'txn_1' },
  stage: 'settled',
  referral: { partner: 'sim-shop', code: 'spring' },
  discount: { code: 'Spring', total: 140_000 },
};

beforeEach(() => localStorage.clear());

test('an amount comes off two payments once, and off no renewal', () => {
  const listed = priced(monthly, suite);
  const payments = discountCart(listed, terms({ amount: 10_000 }));
  expect(payments.map(({ quote }) => quote.total)).toEqual([0, 150_000 - 5001]);
  expect(codeTotal(payments)).toBe(10_000);
  expect(payments.map(({ quote }) => quote.renewal)).toEqual(
    listed.map(({ quote }) => quote.renewal),
  );
});

test('a payment that a code is not for is ordered without it, unless it is the second', () => {
  const [payment] = discountCart(
    priced(suite),
    terms({ percent: 10, products: [monthly.product] }),
  );
  expect(orderedDiscount(payment)).toBeUndefined();
  expect(orderedDiscount(payment, first.order)).toMatchObject({ code: 'Spring', total: 150_000 });
});

test('the second payment names the first, also after its quantity was changed', () => {
  const payments = priced({ ...monthly, quantity: 4 });
  expect(findFirstUse(testCatalogue, [first], { code: 'SPRING', payments })).toEqual({
    id: 'first',
    token: 'token',
  });
});

test.each([
  ['another code', first, { code: 'summer' }],
  ['a hand-off', first, { handOff: { id: 'a' } }],
  ['the same interval', first, { payments: priced(suite) }],
  ['a cart that has both intervals again', first, { payments: priced(monthly, suite) }],
  ['a cart after one that was paid in full', { ...first, rest: [] }, {}],
  ['a cart whose first order is unpaid', { ...first, stage: 'open' }, {}],
])('%s begins a use of its own', (_, purchase, change) => {
  const wanted = { code: 'spring', payments: priced(monthly), ...change };
  expect(findFirstUse(testCatalogue, [purchase], wanted)).toBeUndefined();
});

test.each([
  ['the first of two payments leaves', {}, first.referral],
  ['a hand-off leaves', { rest: [], handOff: { id: 'a' } }, first.referral],
  ['the last payment clears', { rest: [] }, {}],
])('%s the cart’s partner and code', (_, change, left) => {
  setReferral(first.referral);
  savePurchase({ ...first, stage: 'open', ...change });
  recordPayment('first');
  expect(useReferral.getState()).toEqual(left);
});

test.each([
  ['the rest', [suite], true],
  ['the rest with another quantity', [{ ...suite, quantity: 2 }], true],
  ['the rest with an add-on', [{ ...suite, addOns: ['hud'] }], true],
  ['a cart that has the paid product again', [monthly, suite], false],
  [
    'the rest with another monthly product',
    [suite, { product: 'ios-fms-trainer-b738-personal-monthly', quantity: 1 }],
    false,
  ],
  [
    'a cart without the rest',
    [{ product: 'win-fms-trainer-b738-classroom-annual', quantity: 1 }],
    false,
  ],
])('whether %s continues a half-paid hand-off', (_, lines, continues) => {
  const [paid, rest] = [[toCartLine(monthly)], [toCartLine(suite)]];
  saveHandOff({ id: 'half', startedAt: Date.now(), lines: rest, paid, told: ['first'] });
  const named = findFirstHandOff(testCatalogue, readHandOffs(), priced(...lines));
  expect([named === 'half', startHandOff(lines, {}, named) === 'half']).toEqual([
    continues,
    continues,
  ]);
});
