/** @jest-environment jsdom */
import { setReferral, useReferral } from '@aerodeck/shared-domain/cart';
import { beforeEach, expect, jest, test } from '@jest/globals';
import { followReferral, forgetOffers } from './referral-attributes';

function load(code?: string) {
  const element = document.createElement('div');
  if (code) element.setAttribute('code', code);
  followReferral(element);
  return element;
}

const change = async (element, code) => element.setAttribute('code', code);
const held = () => useReferral.getState().code;

beforeEach(() => {
  localStorage.clear();
  setReferral({});
});

test('each page of a site brings its own code, also when the shopper goes back to it', () => {
  expect(['A', 'B', 'A', undefined].map((code) => load(code) && held())).toEqual([
    'A',
    'B',
    'A',
    'A',
  ]);
});

test('a code that the shopper removed stays away, even if a framework sets it late', async () => {
  load('A');
  setReferral({ code: '' });
  await change(load(), 'a');
  expect(held()).toBeUndefined();
});

test('the shopper’s own code gives way only to a change from one code to another', async () => {
  setReferral({ code: 'OWN' });
  const element = load('A');
  await change(element, '');
  await change(element, 'A');
  expect(held()).toBe('OWN');
  await change(element, 'B');
  expect(held()).toBe('B');
});

test('the cart after a purchase gets the code again', () => {
  load('A');
  setReferral({ code: '' });
  forgetOffers();
  load('A');
  expect(held()).toBe('A');
});

test('a partner and a code last for 30 days from the latest visit', () => {
  const start = Date.now();
  const now = jest.spyOn(Date, 'now');
  for (const day of [0, 29]) {
    now.mockReturnValue(start + day * 86_400_000);
    const element = document.createElement('div');
    element.setAttribute('partner', 'sim-shop');
    element.setAttribute('code', 'A');
    followReferral(element);
  }
  now.mockReturnValue(start + 31 * 86_400_000);
  setReferral({});
  now.mockRestore();
  expect(useReferral.getState()).toEqual({ partner: 'sim-shop', code: 'A' });
});

test.each(['{', '{"offers":7}', '{"offers":[null,{"code":7}]}'])(
  'stored text %p is ignored',
  (text) => {
    localStorage.setItem('aerodeck.offered-codes', text);
    load('A');
    expect(held()).toBe('A');
  },
);
