/** @jest-environment jsdom */
import { Failure, sessionCache } from '@aerodeck/module-kit/data';
import { useSessionStore } from '@aerodeck/module-kit/session';
import { createTestHost, TestHost } from '@aerodeck/module-kit/testing';
import { afterEach, beforeEach, expect, jest, test } from '@jest/globals';
import { act, cleanup, fireEvent, render, screen } from '@testing-library/react';
import Licences from '../../pages/licences';
import My from '../../pages/my';

const licenceOf = (token) => ({
  id: token,
  key: `KEY-OF-${token}`,
  product: 'aerodeck-suite-b737-annual',
  title: 'B737 Suite',
  kind: 'suite',
  status: 'active',
  addOns: [],
  availableAddOns: [],
  purchasedAt: '2026-03-01T00:00:00Z',
  paidUntil: '2027-03-01T00:00:00Z',
  state: { covers: 'use-and-updates', endsAt: '2027-03-01T00:00:00Z', nextPayment: null },
  monthsLapsed: null,
  download: null,
  deviceCount: 0,
});

const ownLicence = (token) => [200, { licences: [licenceOf(token)], next: null }];
const refused = () => [401, { detail: 'Please sign in.' }];

const emptyAnswers = {
  '/api/accounts': { accounts: [], invitations: [] },
  '/api/held-seats': { seats: [], next: null },
  '/api/licence-summary': { products: [], classes: [] },
  '/api/transfers': { incoming: [], outgoing: [] },
};

let answer;

beforeEach(() => {
  answer = jest.fn(ownLicence);
  globalThis.fetch = async (url, { headers }) => {
    const token = headers.authorization.replace('Bearer ', '');
    const nothing = emptyAnswers[new URL(url).pathname];
    const [status, body] = nothing ? [200, nothing] : answer(token);
    return { ok: status === 200, status, json: async () => body };
  };
});

afterEach(() => {
  cleanup();
  useSessionStore.setState(useSessionStore.getInitialState());
});

function signIn(name, session = {}) {
  act(() =>
    useSessionStore.setState({
      status: 'authenticated',
      email: `${name}@example.com`,
      emailVerified: true,
      getIdToken: async ({ forceRefresh }) => (forceRefresh ? `${name}-fresh` : name),
      ...session,
    }),
  );
}

function open(page = <Licences />, route = {}) {
  const host = createTestHost({ renderSlot: (name) => <p>{name} slot</p> });
  return render(
    <TestHost host={host} {...route}>
      {page}
    </TestHost>,
  );
}

test('an anonymous visitor signs in on the spot, and nothing is asked for until then', async () => {
  useSessionStore.setState({ status: 'unauthenticated' });
  open();
  expect(screen.queryByText('sign-in slot')).not.toBeNull();
  expect(answer).not.toHaveBeenCalled();
  signIn('first');
  await screen.findByText('KEY-OF-first');
  expect(screen.queryByText('sign-in slot')).toBeNull();
});

test('when sign-in is unavailable, the page says where the keys are', () => {
  useSessionStore.setState({ status: 'unavailable' });
  open();
  expect(screen.getByRole('status').textContent).toContain('in your order’s e-mail');
});

test('an unverified address opens the security settings, and no licence', () => {
  signIn('first', { emailVerified: false });
  open();
  open(<My />, { path: '/my/security', pattern: '/my/*' });
  expect(screen.getAllByText('Verify your e-mail address')).toHaveLength(1);
  expect(screen.queryByText('security-settings slot')).not.toBeNull();
  expect(answer).not.toHaveBeenCalled();
});

test('a second customer sees nothing of the first, even while their own list loads', async () => {
  signIn('first');
  open();
  await screen.findByText('KEY-OF-first');
  signIn('second');
  expect(screen.queryByText('KEY-OF-first')).toBeNull();
  await screen.findByText('KEY-OF-second');
});

test('signing out on a page of another module empties the cache', async () => {
  signIn('first');
  const { unmount } = open();
  await screen.findByText('KEY-OF-first');
  unmount();
  const queries = sessionCache().getQueryCache();
  expect(queries.getAll()).not.toEqual([]);
  useSessionStore.setState({ status: 'unauthenticated', email: undefined });
  expect(queries.getAll()).toEqual([]);
});

test('a refused token is refreshed, and the call repeated with the new one', async () => {
  answer.mockImplementationOnce(refused);
  signIn('first');
  open();
  expect(await screen.findByText('KEY-OF-first-fresh')).not.toBeNull();
});

test('a fresh token that is refused too is not refreshed again', async () => {
  const signOut = jest.fn();
  answer.mockImplementation(refused);
  signIn('first', { signOut });
  open();
  fireEvent.click(await screen.findByRole('button', { name: 'Sign in again' }));
  expect(answer.mock.calls).toEqual([['first'], ['first-fresh']]);
  expect(signOut).toHaveBeenCalled();
});

test('a failed load says why, and can be tried again', async () => {
  answer.mockReturnValueOnce([503, { detail: 'The shop is restarting.' }]);
  answer.mockReturnValueOnce([200, { licences: [], next: null }]);
  signIn('first');
  open();
  expect((await screen.findByRole('alert')).textContent).toContain('The shop is restarting.');
  fireEvent.click(screen.getByRole('button', { name: 'Try again' }));
  await screen.findByText('No licences yet');
});

test('a fault that is not the shop’s answer is not quoted', async () => {
  open(<Failure error={new TypeError('Failed to fetch')} />);
  expect((await screen.findByRole('alert')).textContent).toBe(
    'Something went wrong. Please try again.',
  );
});
