/** @jest-environment jsdom */
import { createTestHost, testCatalogue, TestHost } from '@aerodeck/module-kit/testing';
import { afterEach, expect, jest, test } from '@jest/globals';
import { cleanup, fireEvent, render, screen } from '@testing-library/react';
import { SuiteConfigurator } from './suite-configurator';

afterEach(cleanup);

function open(path = '', catalogue = testCatalogue) {
  const host = createTestHost({ navigate: jest.fn(), catalogue });
  render(
    <TestHost host={host} path={`/s${path}`} pattern="/s/:aircraftType?">
      <SuiteConfigurator />
    </TestHost>,
  );
  return function goOn() {
    fireEvent.click(screen.getByText('Continue'));
    return host.navigate.mock.lastCall?.[0];
  };
}

const choose = (...labels) =>
  labels.forEach((label) => fireEvent.click(screen.getByLabelText(label)));
const price = () => document.querySelector('[part=price-block]').textContent;

test('the default is one B737 Suite, with today and the renewal priced apart', () => {
  const goOn = open();
  expect(price()).toContain('€1,500.00 due today');
  expect(price()).toContain('renews at €120.00 per year');
  expect(goOn()).toBe('/buy/aerodeck-suite-b737-annual/1');
});

test('only the A320 has a configuration, which starts as neo and ceo', () => {
  const goOn = open();
  expect(screen.queryByText('Configuration')).toBeNull();
  choose('A320');
  expect(price()).toContain('€1,800.00');
  expect(goOn()).toBe('/buy/aerodeck-suite-a320-neoandceo-annual/1');
  choose('ceo only');
  expect(price()).toContain('€1,500.00');
  expect(goOn()).toBe('/buy/aerodeck-suite-a320-ceoonly-annual/1');
});

test('an add-on is charged for each licence and travels in the query', () => {
  const goOn = open('/B737');
  choose(/^Head-up Display/, 'Increase quantity');
  expect(price()).toContain('€5,000.00');
  expect(goOn()).toBe('/buy/aerodeck-suite-b737-annual/2?addOns=hud');
});

test('an add-on is dropped for good when the product changes', () => {
  const goOn = open('?addOns=hud');
  choose('B38M');
  expect(screen.queryByText('Add-ons')).toBeNull();
  expect(goOn()).toBe('/buy/aerodeck-suite-b38m-annual/1');
  choose('B737');
  expect(goOn()).toBe('/buy/aerodeck-suite-b737-annual/1');
});

test.each([
  ['/A322?configuration=ceo-only&quantity=3', '/buy/aerodeck-suite-a320-ceoonly-annual/3'],
  ['/B738?addOns=HUD,wings,hud', '/buy/aerodeck-suite-b737-annual/1?addOns=hud'],
  ['/B38M?addOns=hud&quantity=0', '/buy/aerodeck-suite-b38m-annual/1'],
])('the presets %s lead to %s', (path, next) => {
  expect(open(path)()).toBe(next);
});

test('a Suite that has left the catalogue says so and cannot go on', () => {
  const products = testCatalogue.products.filter(({ aircraft }) => aircraft !== 'B38M');
  const goOn = open('/B38M', { ...testCatalogue, products });
  expect(price()).toBe('This Suite is not on sale at the moment.');
  expect(goOn()).toBeUndefined();
});
