/** @jest-environment jsdom */
import { createTestHost, TestHost } from '@aerodeck/shared-domain/testing';
import { afterEach, expect, jest, test } from '@jest/globals';
import { cleanup, fireEvent, render, screen } from '@testing-library/react';
import { Link } from './link';

afterEach(cleanup);

function show() {
  // A fragment is the one kind of address that jsdom can follow.
  const host = createTestHost({ href: (to) => `#${to}`, navigate: jest.fn(), prefetch: jest.fn() });
  render(
    <TestHost host={host}>
      <Link to="/cart">Cart</Link>
    </TestHost>,
  );
  return { host, link: screen.getByRole('link') };
}

test('the host gives a link its address, fetches ahead on focus and takes a plain click', () => {
  const { host, link } = show();
  expect(link.getAttribute('href')).toBe('#/cart');
  fireEvent.focus(link);
  expect(host.prefetch).toHaveBeenCalledWith('/cart');
  expect(fireEvent.click(link)).toBe(false);
  expect(host.navigate).toHaveBeenCalledWith('/cart');
});

test.each(['ctrlKey', 'metaKey', 'shiftKey', 'altKey'])(
  'a click with %s is left to the browser',
  (key) => {
    const { host, link } = show();
    expect(fireEvent.click(link, { [key]: true })).toBe(true);
    expect(host.navigate).not.toHaveBeenCalled();
  },
);
