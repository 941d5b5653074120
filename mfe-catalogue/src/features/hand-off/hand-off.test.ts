import { payPath } from '@aerodeck/module-kit/checkout';
import { expect, test } from '@jest/globals';
import { readHandOff } from './hand-off';

const id = '0123456789abcdef0123456789abcdef';
const line = { product: 'aerodeck-suite-b737-annual', quantity: 2, addOns: ['hud'] };
const read = (changes: Record<string, string>) =>
  readHandOff(
    `#${new URLSearchParams({ 'hand-off': id, lines: JSON.stringify([line]), ...changes })}`,
  );

test('a link gives back the lines and the address that it was made from', () => {
  const returnUrl = 'https://school.example/shop?a=1&b=%20#c';
  const path = payPath({ id, returnUrl }, [line]);
  expect(readHandOff(path.slice('/pay'.length))).toMatchObject({ id, returnUrl, lines: [line] });
});

test('a link gives back its partner, its code and the address to suggest', () => {
  const handOff = { id, partner: 'sim-shop', code: 'SPRING', email: 'a+b@school.example' };
  expect(readHandOff(payPath(handOff, [line]).slice('/pay'.length))).toMatchObject(handOff);
});

test('a suggestion that is no address is ignored', () => {
  expect(read({ email: 'nobody' })).toEqual(read({}));
});

test('an address without a hand-off means the cart', () => {
  expect(readHandOff('')).toBeUndefined();
  expect(readHandOff('#main')).toBeUndefined();
});

test('a price in the link is dropped', () => {
  expect(read({ lines: JSON.stringify([{ ...line, amount: 1, total: 1 }]) })).toEqual(read({}));
});

test.each([
  '',
  '[]',
  'null',
  '{"length":1}',
  '[{"product":"a","quantity":1}',
  '[{"product":"a","quantity":1},{"product":"b","quantity":-1}]',
  '[{"product":"a","quantity":5001}]',
])('the lines %p make a link damaged', (lines) => {
  expect(read({ lines })).toBe('damaged');
});

test('an id of another form makes a link damaged', () => {
  expect(read({ 'hand-off': '../orders' })).toBe('damaged');
});

test.each([
  'javascript:alert(1)',
  'data:text/html,a',
  '//a.example',
  'https://shop.example@a.example',
])('%s is not offered as the way back', (address) => {
  expect(read({ return: address })).toMatchObject({ id, returnUrl: undefined });
});
