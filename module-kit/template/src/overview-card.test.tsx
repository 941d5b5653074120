/** @jest-environment jsdom */
import { createTestHost, TestHost } from '@aerodeck/module-kit/testing';
import { afterEach, expect, test } from '@jest/globals';
import { cleanup, render, screen } from '@testing-library/react';
import OverviewCard from './overview-card';

afterEach(cleanup);

function showCard(status, body) {
  globalThis.fetch = async () => ({ ok: status === 200, status, json: async () => body });
  render(
    <TestHost host={createTestHost()}>
      <OverviewCard email="pilot@example.com" />
    </TestHost>,
  );
}

test('the card adds up the licences of every product', async () => {
  showCard(200, { products: [{ count: 2 }, { count: 3 }], classes: [] });
  expect((await screen.findByText(/You have/)).textContent).toBe('You have 5 licences.');
});

test('the card says what to do when the shop fails', async () => {
  showCard(503, {});
  expect((await screen.findByRole('alert')).textContent).toContain('Reload the page');
});
