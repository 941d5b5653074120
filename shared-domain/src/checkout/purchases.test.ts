/** @jest-environment jsdom */
import { useCart } from '@aerodeck/shared-domain/cart';
import { useSessionStore } from '@aerodeck/shared-domain/session';
import { beforeEach, expect, test } from '@jest/globals';
import { recordSignOuts } from './last-sign-out';
import {
  clearOrderTokens,
  findOrderToken,
  findUnpaid,
  readPurchases,
  savePurchase,
} from './purchases';
import { recordPayment } from './was-it-paid';

const line = { product: 'aerodeck-suite-b737-annual', quantity: 1 };
const purchase = (id, changes = {}) => ({
  idempotencyKey: `key-${id}`,
  startedAt: Date.now(),
  email: 'pilot@example.com',
  lines: [line],
  rest: [],
  order: { id, token: 'token', transactionId: 'txn_1' },
  stage: 'open',
  ...changes,
});

beforeEach(() => localStorage.clear());

test('a paid order takes its lines out of the cart once, and leaves what was added since', () => {
  useCart.getState().add({ ...line, quantity: 3 });
  savePurchase(purchase('a'));
  recordPayment('a');
  recordPayment('a');
  expect(useCart.getState().lines).toMatchObject([{ quantity: 2 }]);
  expect(findUnpaid([line])).toBeUndefined();
});

test('a record that version 1.0 left between paid and settled still takes its lines out', () => {
  useCart.getState().add(line);
  savePurchase(purchase('a', { stage: 'paid' }));
  recordPayment('a');
  expect(useCart.getState().lines).toEqual([]);
});

test('a record is forgotten after a week', () => {
  savePurchase(purchase('old', { startedAt: Date.now() - 8 * 24 * 60 * 60 * 1000 }));
  expect(readPurchases()).toEqual([]);
  clearOrderTokens();
  expect(localStorage.getItem('aerodeck.purchases')).not.toContain('token');
});

test.each([
  ['signing out', { status: 'unauthenticated', email: undefined }],
  ['a change of address', { email: 'captain@example.com' }],
])('after %s no order opens or is resumed, and a paid one’s token is gone', (_, change) => {
  useSessionStore.setState({ status: 'authenticated', email: 'pilot@example.com' });
  localStorage.clear();
  recordSignOuts();
  savePurchase(purchase('paid', { stage: 'settled' }));
  savePurchase(purchase('open'));
  expect(findOrderToken('paid')).toBe('token');

  useSessionStore.setState(change);
  clearOrderTokens();
  expect(['paid', 'open'].map(findOrderToken)).toEqual([undefined, undefined]);
  expect(findUnpaid([line])).toBeUndefined();
  expect(readPurchases().find(({ order }) => order.id === 'paid')).toMatchObject({
    email: '',
    order: { token: '' },
  });
});

test.each([
  '{',
  'null',
  '{"purchases":7}',
  JSON.stringify({
    purchases: [null, purchase('a', { lines: [null] }), purchase('b', { order: 1 })],
  }),
])('corrupt storage reads as no purchases: %#', (text) => {
  localStorage.setItem('aerodeck.purchases', text);
  expect(readPurchases()).toEqual([]);
});
