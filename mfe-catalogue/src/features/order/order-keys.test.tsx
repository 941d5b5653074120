/** @jest-environment jsdom */
import { createTestHost, TestHost } from '@aerodeck/module-kit/testing';
import { expect, test } from '@jest/globals';
import { render, screen } from '@testing-library/react';
import { OrderKeys } from './order-keys';

test('an add-on that is part of the product is not named a second time', () => {
  const title = 'Aerodeck A320 Suite (neo and ceo)';
  const product = 'aerodeck-suite-a320-neoandceo-annual';
  render(
    <TestHost host={createTestHost()}>
      <OrderKeys licences={[{ key: 'KEY', product, title, addOns: ['neo'], download: null }]} />
    </TestHost>,
  );
  expect(screen.getByRole('heading', { level: 3 }).textContent).toBe(title);
});
