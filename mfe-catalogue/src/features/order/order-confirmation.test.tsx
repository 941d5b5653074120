/** @jest-environment jsdom */
import { useCart } from '@aerodeck/module-kit/cart';
import { recordPayment, savePurchase } from '@aerodeck/module-kit/checkout';
import { createTestHost, TestHost } from '@aerodeck/module-kit/testing';
import { afterEach, beforeEach, expect, jest, test } from '@jest/globals';
import { act, cleanup, render, screen } from '@testing-library/react';
import { OrderConfirmation } from './order-confirmation';

const line = { product: 'aerodeck-suite-b737-annual', quantity: 1 };
const licence = {
  key: 'THE-KEY',
  product: line.product,
  title: 'Suite',
  addOns: [],
  download: null,
};

beforeEach(() => {
  jest.useFakeTimers();
  localStorage.clear();
  useCart.getState().add(line);
});

afterEach(() => {
  cleanup();
  jest.useRealTimers();
});

/** Each answer is an order's status or an HTTP error. The last one repeats. */
async function open(stage, ...answers) {
  globalThis.fetch = jest.fn(async () => {
    const answer = answers.length > 1 ? answers.shift() : answers[0];
    const licences = answer === 'fulfilled' ? [licence] : [];
    const order = {
      id: 'a',
      status: answer,
      paid: ['fulfilled', 'held', 'refunded'].includes(answer),
      email: 'pilot@example.com',
      lines: [],
      total: 0,
      licences,
    };
    const ok = typeof answer === 'string';
    return { ok, status: ok ? 200 : answer, json: async () => (ok ? order : {}) };
  });
  const order = { id: 'a', token: 't', transactionId: 'txn_1' };
  savePurchase({
    idempotencyKey: 'k',
    startedAt: Date.now(),
    email: '',
    lines: [line],
    rest: [],
    order,
    stage: 'open',
  });
  if (stage === 'paid') recordPayment('a');
  render(
    <TestHost host={createTestHost()}>
      <OrderConfirmation id="a" token="t" />
    </TestHost>,
  );
  await wait(0);
}

const wait = (seconds) => act(() => jest.advanceTimersByTimeAsync(seconds * 1000));
const heading = () => screen.getByRole('heading', { level: 1 }).textContent;

test('a pending order is followed through an outage until its keys come, and no further', async () => {
  await open('paid', 'pending', 502, 'fulfilled');
  expect(heading()).toBe('Confirming your order');
  await wait(1);
  expect(screen.queryByText('We cannot look up your order just now')).not.toBeNull();
  await wait(120);
  expect(screen.queryByText('THE-KEY')).not.toBeNull();
  expect(fetch).toHaveBeenCalledTimes(3);
});

test('a slow confirmation tells the buyer not to pay again, and empties the cart', async () => {
  await open('paid', 'pending');
  await wait(25);
  expect(document.body.textContent).toContain('There is no need to pay again');
  expect(useCart.getState().lines).toEqual([]);
});

test.each([
  ['pending', 'This order is waiting for payment', 1],
  ['cancelled', 'This order was cancelled', 1],
  [404, 'Your order', 1],
  ['held', 'We are checking your order', 0],
  ['refunded', 'This order was refunded', 0],
])('the answer %s shows "%s" and leaves %i in the cart', async (answer, title, left) => {
  await open('open', answer);
  expect(heading()).toBe(title);
  expect(useCart.getState().lines).toHaveLength(left);
});
