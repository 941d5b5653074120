import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { matchPath } from 'react-router-dom';
import { matchRoute } from './match-route';

const patterns = ['/', '/cart', '/my/*', '/buy/:product', '/a.b'];

test('the server finds the route that the router finds', () => {
  const routes = patterns.map((pattern) => ({ pattern, module: 'm', page: 'p', title: '' }));
  const segment = fc.constantFrom('cart', 'CART', 'my', 'myself', 'buy', 'a.b', 'axb', '1', '');
  const paths = fc.array(segment, { maxLength: 4 }).map((parts) => `/${parts.join('/')}`);
  fc.assert(
    fc.property(paths, (path) => {
      expect(matchRoute(routes, path)?.pattern).toBe(
        patterns.find((pattern) => matchPath(pattern, path)),
      );
    }),
    { seed: 7, numRuns: 500 },
  );
});

test('an optional parameter may be left out', () => {
  const routes = [{ pattern: '/buy/:product/:months?', module: 'm', page: 'p', title: '' }];
  const fits = ['/buy', '/buy/a', '/buy/a/3/', '/buy/a/3/4'].map(
    (path) => !!matchRoute(routes, path),
  );
  expect(fits).toEqual([false, true, true, false]);
});
