/** @jest-environment jsdom */
import { useSessionStore } from '@aerodeck/module-kit/session';
import { createTestHost, TestHost } from '@aerodeck/module-kit/testing';
import { formatDate } from '@aerodeck/module-kit/ui';
import { afterEach, expect, test } from '@jest/globals';
import { QueryClient, QueryClientProvider } from '@tanstack/react-query';
import { cleanup, render, screen } from '@testing-library/react';
import { AttentionNotice } from '../attention/attention-notice';
import { OrderCard } from '../orders/order-card';
import { SeatPoolCard } from '../seats/seat-pool-card';
import { SubscriptionCard } from '../subscriptions/subscription-card';
import { ExtendSupport } from '../support/extend-support';
import { LicenceCard } from './licence-card';

afterEach(cleanup);

const [past, billed, end] = ['2027-04-18', '2028-02-03', '2028-12-25'].map(
  (day) => `${day}T10:20:00.000Z`,
);
const payment = { date: billed, amount: 12_000, interval: 'annual', overdue: false };

const licence = (state, more = {}) => ({
  id: 'one',
  key: 'AAAAA-BBBBB',
  product: 'aerodeck-suite-b737-annual',
  title: 'B737 Suite',
  kind: 'suite',
  status: 'active',
  addOns: [],
  availableAddOns: [],
  purchasedAt: '2026-12-25T10:20:00Z',
  deviceCount: 0,
  state: { covers: 'use-and-updates', endsAt: end, nextPayment: null, canExtend: true, ...state },
  ...more,
});

const cover = (until, counts = {}) => ({
  ...{ paidUntil: until, lastPaidUntil: until, endsAt: until },
  ...{ unpaid: 0, ended: 0, refunded: 0, ...counts },
});

const subscription = (more, item = {}) => ({
  ...{ id: 'sub_1', status: 'active', interval: 'annual', startedAt: '2026-12-25T10:20:00Z' },
  ...{ nextPayment: null, endsAt: null, ended: null, ...more },
  items: [
    {
      ...{ product: 'suite', title: 'B737 Suite', kind: 'suite', quantity: 1, stopped: 0 },
      ...{ unitAmount: 12_000, keyEndings: ['BBBBB'], cover: cover(end), ...item },
    },
  ],
});

function show(element) {
  return render(
    <TestHost host={createTestHost()}>
      <QueryClientProvider client={new QueryClient({ defaultOptions: { queries: { gcTime: 0 } } })}>
        {element}
      </QueryClientProvider>
    </TestHost>,
  ).container;
}

const licenceText = (...given) =>
  show(<LicenceCard licence={licence(...given)} heading="h2" />).textContent;
const subscriptionText = (...given) =>
  show(<SubscriptionCard subscription={subscription(...given)} />).textContent;

test('a cancelled subscription ends with its licence, and not with its billing', () => {
  const text = subscriptionText({ status: 'ending', endsAt: billed });
  expect(text).toContain(`Ends on${formatDate(end)}`);
  expect(text).not.toContain(formatDate(billed));
  expect(licenceText({})).toContain(`Support until${formatDate(end)}RenewalOff`);
});

test('an early extension shows its first renewal before it is paid', async () => {
  const renewal = { amount: 1300, interval: 'monthly' };
  const line = { product: 'suite-nc-support-extension-b737-monthly', licenceIds: ['one'] };
  const quoted = { quote: { items: [], renewal }, firstRenewalAt: billed };
  useSessionStore.setState({ getIdToken: async () => 'token' });
  globalThis.fetch = async (url) => ({
    ok: true,
    json: async () =>
      url.includes('licence-quotes')
        ? {
            ...quoted,
            line: { ...line, quantity: 1, secondaryQuantity: 0 },
            licences: [{ paidUntil: end }],
          }
        : { licences: [licence({}, { monthsLapsed: null })], next: null },
  });
  show(<ExtendSupport initialInterval="monthly" licenceId="one" />);
  const { textContent } = await screen.findByText(/Support will run until/);
  expect(textContent).toContain(`until ${formatDate(end)}`);
  expect(textContent).toContain(`first charged on ${formatDate(billed)}`);
});

test('a Suite whose renewal was refunded says that support ended, and offers to extend it', () => {
  const refunded = { covers: 'use', endsAt: past, periodRefunded: true, nextPayment: payment };
  const text = licenceText(refunded, { renews: true });
  expect(text).toContain(`Support ended on${formatDate(past)}`);
  expect(text).toContain(`€120.00 plus VAT on ${formatDate(billed)}`);
  expect(text).not.toMatch(/Active|Automatic/);
  expect(screen.queryByRole('link', { name: 'Extend support' })).not.toBeNull();
});

test('a trainer whose renewal was refunded and its subscription tell the same story', () => {
  const texts = [
    licenceText(
      { covers: 'nothing', endsAt: past, periodRefunded: true, nextPayment: payment },
      { kind: 'trainer', status: 'expired' },
    ),
    subscriptionText(
      { nextPayment: payment },
      { kind: 'trainer', cover: cover(past, { unpaid: 1, ended: 1, refunded: 1 }) },
    ),
  ];
  for (const text of texts) {
    for (const part of ['last renewal was refunded', formatDate(past), formatDate(billed)]) {
      expect(text).toContain(part);
    }
    expect(text).not.toContain('Active');
  }
});

test('a subscription that was refunded in full has ended, says why and offers nothing', () => {
  const ended = { at: past, reason: 'refunded' };
  const text = subscriptionText(
    { status: 'ending', endsAt: billed, ended },
    { quantity: 0, cover: null },
  );
  expect(text).toContain(`Ended on${formatDate(past)}ReasonRefunded`);
  expect(text).not.toContain('Ending');
  expect(screen.queryByRole('button')).toBeNull();
});

test('seats whose grace has run out are said to have stopped', () => {
  const item = {
    kind: 'payment-failed',
    title: 'Trainer',
    keyEndings: [],
    graceEndsAt: past,
    graceEnded: true,
  };
  const seats = { kind: 'trainer', cover: cover(past, { unpaid: 1, ended: 1 }) };
  const stopped = `stopped working on ${formatDate(past)}`;
  expect(show(<AttentionNotice item={item} />).textContent).toContain(stopped);
  expect(subscriptionText({ status: 'past-due', nextPayment: payment }, seats)).toContain(stopped);
});

test('a charged-back order is disputed, and not paid', () => {
  const order = {
    status: 'fulfilled',
    disputed: true,
    createdAt: past,
    lines: [],
    invoices: [],
    issuedInvoices: [],
  };
  const { textContent } = show(<OrderCard order={order} heading="h2" invoiceLimit={1} />);
  expect(textContent).toBe(`${formatDate(past)}Disputed`);
});

test('a subscription names its keys, and counts those that it does not name', () => {
  expect(subscriptionText({})).toContain('Key ending in BBBBB');
  expect(subscriptionText({}, { quantity: 9, stopped: 1, keyEndings: ['A', 'B', 'C'] })).toContain(
    'Keys ending in A, B, C and 7 more',
  );
});

test('expired seats are counted as such, and no one is sent to a subscription that they lack', () => {
  const pool = { title: 'Trainer', assigned: 0, free: 0, covered: 0, lapsed: 3, renewing: 0 };
  const textOf = (more) => show(<SeatPoolCard pool={{ ...pool, ...more }} />).textContent;
  expect(textOf({})).toContain('No seat works at present.3 seats have expired.');
  expect(textOf({})).not.toMatch(/0 of 0|subscription/);
  expect(textOf({ covered: 1, assigned: 1 })).toContain('release a seat or buy more');
});

test('an expired trainer says that its key can be kept', () => {
  const text = licenceText(
    { covers: 'nothing', endsAt: past },
    { kind: 'trainer', status: 'expired', subscriptionId: null },
  );
  expect(text).toContain(`Was paid until${formatDate(past)}`);
  expect(text).toContain('It works again once renewed');
});
