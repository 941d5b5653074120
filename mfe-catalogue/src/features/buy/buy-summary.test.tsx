/** @jest-environment jsdom */
import { useCart } from '@aerodeck/module-kit/cart';
import { createTestHost, testCatalogue, TestHost } from '@aerodeck/module-kit/testing';
import { afterEach, expect, jest, test } from '@jest/globals';
import { act, cleanup, fireEvent, render, screen } from '@testing-library/react';
import { BuySummary } from './buy-summary';

afterEach(() => {
  cleanup();
  useCart.getState().clear();
  jest.restoreAllMocks();
});

function open(path, allowCheckout = true) {
  const host = createTestHost({ navigate: jest.fn(), notify: jest.fn(() => allowCheckout) });
  render(
    <TestHost
      host={host}
      path={`/buy/${path}`}
      pattern="/buy/:productSlug/:quantity/:secondaryQuantity?"
    >
      <BuySummary catalogue={testCatalogue} />
    </TestHost>,
  );
  return host;
}

const click = (text) => fireEvent.click(screen.getByText(text));
const due = () => screen.getByText('Due today').nextSibling.textContent;
const cart = () => useCart.getState().lines.map(({ id, ...line }) => line);

test('opening a link leaves the cart alone, and an old key is stored as the current one', () => {
  open('a320-nc-suite/1');
  expect(cart()).toEqual([]);
  click('Add to cart');
  expect(cart()).toEqual([{ product: 'aerodeck-suite-a320-ceoonly-annual', quantity: 1 }]);
});

test('Checkout after Add to cart does not buy the line twice', () => {
  const host = open('aerodeck-suite-b737-annual/2');
  click('Add to cart');
  click('Checkout');
  click('Checkout');
  expect(cart()).toEqual([{ product: 'aerodeck-suite-b737-annual', quantity: 2 }]);
  expect(host.navigate).toHaveBeenCalledWith('/pay');
});

test('"Added to your cart" goes once the line has left the cart', () => {
  open('aerodeck-suite-b737-annual/3');
  click('Add to cart');
  click('Add to cart');
  expect(screen.queryByText(/Added to your cart/)).not.toBeNull();
  act(() => useCart.getState().clear());
  expect(screen.queryByText(/Added to your cart/)).toBeNull();
});

test('48 seats that joined 10 others are not offered 50 as the cheaper order', () => {
  useCart.getState().add({ product: 'win-fms-trainer-b738-personal-monthly', quantity: 10 });
  open('win-fms-trainer-b738-personal-monthly/48');
  expect(screen.queryByText('Take 50 seats')).not.toBeNull();
  click('Add to cart');
  expect(screen.queryByText('Take 50 seats')).toBeNull();
});

test('a host that takes the checkout over gets the lines, and the page stays', () => {
  const host = open('aerodeck-suite-b737-annual/1?addOns=hud', false);
  click('Checkout');
  const lines = [{ product: 'aerodeck-suite-b737-annual', quantity: 1, addOns: ['hud'] }];
  expect(host.notify).toHaveBeenCalledWith({ type: 'checkout', lines });
  expect(host.navigate).not.toHaveBeenCalled();
});

test('an add-on that is not offered is logged, left out and named', () => {
  const warn = jest.spyOn(console, 'warn').mockImplementation(() => {});
  open('aerodeck-suite-b38m-annual/1?addOns=hud');
  expect(due()).toBe('€1,500.00');
  expect(screen.getByRole('status').textContent).toContain('left out: “hud”');
  expect(warn).toHaveBeenCalledTimes(1);
});

test('a quantity above the limit says so', () => {
  open('aerodeck-suite-b737-annual/99999999999999999999');
  expect(screen.getByRole('status').textContent).toContain('The limit is 5,000');
  expect(due()).toBe('€7,500,000.00');
});

test('a cart that cannot take the line says why and stays as it was', () => {
  useCart.getState().add({ product: 'aerodeck-suite-b737-annual', quantity: 5000 });
  open('aerodeck-suite-b737-annual/1');
  click('Add to cart');
  expect(screen.getByRole('alert').textContent).toContain('at most 5,000');
  expect(cart()[0].quantity).toBe(5000);
});

test.each([
  ['2/7', '€310.00'],
  ['1/0', '€120.00'],
  ['x/x', '€130.00'],
])('a catch-up link for %s is only a quote, of %s', (numbers, total) => {
  open(`suite-nc-support-extension-b737-annual/${numbers}`);
  expect(due()).toBe(total);
  expect(screen.queryByText('Checkout')).toBeNull();
  expect(screen.getByText('Choose licences').getAttribute('href')).toBe(
    '/buy-suite-nc-support-extension?product=suite-nc-support-extension-b737-annual',
  );
});

test.each([
  ['constructor/1', 'product constructor not found'],
  [
    'suite-nc-support-extension-b737-annual/1',
    'secondary quantity is required for item marked as secondary',
  ],
])('the link %s asks for the error page', (path, message) => {
  expect(() => open(path)).toThrow(expect.objectContaining({ name: 'PageError', message }));
});
