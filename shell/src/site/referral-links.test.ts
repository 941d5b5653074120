/** @jest-environment jsdom */
import { setReferral, useReferral } from '@aerodeck/shared-domain/cart';
import { testShop } from '@aerodeck/shared-domain/testing';
import { afterEach, expect, test } from '@jest/globals';
import { routesOf } from '../routes';
import { followReferral, takeArrival } from './referral-links';

const courses = { pattern: '/courses', module: 'courses', page: 'list', title: 'Courses' };
const routes = [...routesOf(testShop.brand), courses];

function arrive(address, state = null) {
  history.replaceState(state, '', address);
  takeArrival(routes);
  return location.pathname + location.search + location.hash;
}

afterEach(() => setReferral({ partner: '', code: '' }));

test('a link’s partner and code are kept, and the rest of its address is left as it was', () => {
  expect(arrive('/buy/a/1?Partner=sim+shop&addOns=a,b&CODE=%20spring#top')).toBe(
    '/buy/a/1?addOns=a,b#top',
  );
  expect(useReferral.getState()).toEqual({ partner: 'sim shop', code: 'spring' });
});

test('the last link wins, and an empty value changes nothing', () => {
  arrive('/?partner=one&code=A');
  expect(followReferral(routes, '/cart?partner=two&code=')).toBe('/cart');
  expect(useReferral.getState()).toEqual({ partner: 'two', code: 'A' });
});

test('links that were left before the script ran count once', () => {
  sessionStorage.setItem('aerodeck.links', ' /?partner=one&code=A /about?code=B');
  arrive('/cart');
  expect(useReferral.getState()).toEqual({ partner: 'one', code: 'B' });
  setReferral({ code: '' });
  expect(arrive('/about?code=B', {})).toBe('/about');
  expect(useReferral.getState().code).toBeUndefined();
});

test('an identity provider’s code is no discount code', () => {
  expect(arrive('/sign-in?code=secret&state=1')).toBe('/sign-in?code=secret&state=1');
  expect(useReferral.getState().code).toBeUndefined();
});

test('a team’s page keeps its query, which counts only when a visitor arrives by it', () => {
  expect(followReferral(routes, '/courses?code=A')).toBe('/courses?code=A');
  expect(arrive('/courses?partner=one')).toBe('/courses?partner=one');
  expect(useReferral.getState()).toEqual({ partner: 'one' });
});
