import { expect, test } from '@jest/globals';
import { testCatalogue } from '../testing';
import { planPayments } from './payment-groups';

const annual = { product: 'aerodeck-suite-b737-annual' };
const monthly = { product: 'win-fms-trainer-b738-personal-monthly' };
const once = { product: 'hud' };

test('each interval is one payment, and what is paid once joins the first', () => {
  expect(planPayments(testCatalogue, [once, monthly, annual]).groups).toEqual([
    { interval: 'monthly', lines: [once, monthly] },
    { interval: 'annual', lines: [annual] },
  ]);
});

test('a line that has left the catalogue is set aside', () => {
  const gone = { product: 'gone' };
  expect(planPayments(testCatalogue, [gone, once])).toEqual({
    groups: [{ interval: undefined, lines: [once] }],
    unavailable: [gone],
  });
});

test('an empty cart needs no payment', () => {
  expect(planPayments(testCatalogue, []).groups).toEqual([]);
});
