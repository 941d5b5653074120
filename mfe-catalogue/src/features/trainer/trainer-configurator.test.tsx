/** @jest-environment jsdom */
import { createTestHost, TestHost } from '@aerodeck/module-kit/testing';
import { afterEach, expect, jest, test } from '@jest/globals';
import { cleanup, fireEvent, render, screen } from '@testing-library/react';
import { Link } from 'react-router-dom';
import { TrainerConfigurator } from './trainer-configurator';

afterEach(cleanup);

function open(path = '', linkTo = '') {
  const host = createTestHost({
    navigate: jest.fn(),
    prefetch: jest.fn(),
    notify: jest.fn(() => true),
  });
  render(
    <TestHost host={host} path={`/t${path}`} pattern="/t/:aircraftType?">
      <TrainerConfigurator />
      <Link to={`/t${linkTo}`}>Elsewhere</Link>
    </TestHost>,
  );
  return host;
}

const complete = '/B738?platform=Windows&licence=Personal&subscription=monthly';
const choose = (...labels) =>
  labels.forEach((label) => fireEvent.click(screen.getByLabelText(label)));
const chosen = () => [...document.querySelectorAll(':checked')].map((radio) => radio.value);
const price = () => document.querySelector('[part=price-block]').textContent;
const quantity = () => screen.getByLabelText('Quantity');
const type = (value) => fireEvent.change(quantity(), { target: { value } });

test('there is no price and no way on until all four choices are made', () => {
  const host = open();
  expect(chosen()).toEqual([]);
  choose('B738', 'Windows', 'Personal');
  expect(screen.getByText('Continue').disabled).toBe(true);
  expect(price()).not.toContain('€');

  choose('Annual');
  expect(screen.getByRole('heading', { level: 1 }).textContent).toBe(
    'Windows FMS Trainer user licence',
  );
  expect(price()).toContain('€499.00 per year');
  fireEvent.click(screen.getByText('Continue'));
  expect(host.navigate).toHaveBeenLastCalledWith(
    '/buy/win-fms-trainer-b738-personal-annual/1',
    expect.anything(),
  );
});

test.each([
  ['B737', 'B738'],
  ['A320', 'A322'],
  ['b38m', 'B38M'],
])('the code %s in the route selects %s', (code, aircraft) => {
  open(`/${code}`);
  expect(chosen()).toEqual([aircraft]);
});

test('an unknown aircraft asks for the error page', () => {
  expect(() => open('/A380')).toThrow(
    expect.objectContaining({ name: 'PageError', message: 'Unknown aircraft type: A380' }),
  );
});

test.each(['0', '-3', 'abc', '2.5', '1e3'])(
  'the quantity %s resets to 1 when the field is left, without a message',
  (text) => {
    open(`${complete}&quantity=7`);
    type(text);
    expect(quantity().value).toBe(text);
    fireEvent.blur(quantity());
    expect(quantity().value).toBe('1');
    expect(screen.getByLabelText('Decrease quantity').getAttribute('aria-disabled')).toBe('true');
    expect(screen.queryByRole('alert')).toBeNull();
  },
);

test('an empty quantity counts as 1, and shows 1 once the field is left', () => {
  open(`${complete}&quantity=7`);
  type('');
  expect(quantity().value).toBe('');
  expect(price()).toContain('€49.99 per month');
  fireEvent.blur(quantity());
  expect(quantity().value).toBe('1');
});

test('a quantity above the limit says so and cannot go on', () => {
  open(complete);
  type('5001');
  expect(screen.getByRole('alert').textContent).toBe('The limit is 5,000.');
  expect(screen.getByText('Continue').disabled).toBe(true);
  choose('Decrease quantity');
  expect(price()).toContain('€200,000.00 per month');
});

test('only Personal licences show the volume table, which marks the tier reached', () => {
  open(`${complete}&quantity=10`);
  const rows = [...screen.getByRole('table').tBodies[0].rows];
  expect(rows.map((row) => [...row.cells].map((cell) => cell.textContent))).toEqual([
    ['1–9', 'None', '€49.99'],
    ['10–49', '10% off', '€45.00'],
    ['50 or more', '20% off', '€40.00'],
  ]);
  expect(rows.map((row) => row.hasAttribute('aria-current'))).toEqual([false, true, false]);
  choose('Classroom');
  expect(screen.queryByRole('table')).toBeNull();
});

test('from 45 seats on, the cheaper 50 are offered', () => {
  open(`${complete}&quantity=44`);
  expect(screen.queryByText('Take 50 seats')).toBeNull();
  choose('Increase quantity');
  fireEvent.click(screen.getByText('Take 50 seats'));
  expect(price()).toContain('€2,000.00 per month');
});

test('a choice replaces the address, and another address replaces the choices', () => {
  const host = open(complete, '/A322?platform=Windows&licence=Personal&subscription=annual');
  choose('B38M', 'iOS');
  expect(host.navigate).toHaveBeenLastCalledWith(
    '/buy-fms-trainer/B38M?platform=ios&licence=personal&subscription=monthly&quantity=1',
    expect.objectContaining({ replace: true }),
  );
  fireEvent.click(screen.getByText('Elsewhere'));
  expect(chosen()).toEqual(['A322', 'Windows', 'Personal', 'annual']);
});

test('presets that name no option are ignored', () => {
  open('?platform=linux&licence=constructor&subscription=&quantity=x');
  expect(chosen()).toEqual([]);
  expect(quantity().value).toBe('1');
});

test('the host hears of each change, and is asked for the next page', () => {
  const host = open(complete);
  expect(host.notify).not.toHaveBeenCalled();
  choose('Increase quantity');
  const product = 'win-fms-trainer-b738-personal-monthly';
  expect(host.notify.mock.calls).toEqual([
    [{ type: 'selection', product, quantity: 2, addOns: [] }],
  ]);
  expect(host.prefetch.mock.calls).toEqual([[expect.stringMatching(/^\/buy\/[^/]+\/1$/)]]);
});
