import { expect, test } from '@jest/globals';
import { testCatalogue, testShop } from '@aerodeck/shared-domain/testing';
import { routesOf } from '../routes';
import { readStart } from './attributes';
import { regionIn } from './host/element-pages';
import { elementKinds, type ElementKind } from './protocol';

const read = (kind: ElementKind, given: Record<string, string>) =>
  readStart(kind, (name) => given[name] ?? null, { catalogue: testCatalogue, shop: testShop });
const routes = routesOf(testShop.brand);

test.each<[ElementKind, Record<string, string>, string]>([
  ['trainer', { aircraft: '', platform: ' ' }, '/buy-fms-trainer'],
  [
    'trainer',
    { aircraft: 'b737', platform: 'iOS', quantity: '5000' },
    '/buy-fms-trainer/B738?platform=ios&quantity=5000',
  ],
  [
    'suite',
    { aircraft: 'A320', configuration: 'ceo only' },
    '/buy-aerodeck-suite/A322?configuration=ceo-only',
  ],
  ['suite', { 'add-ons': ' HUD ' }, '/buy-aerodeck-suite?addOns=hud'],
  ['account', { page: 'seats' }, '/my/seats'],
  ['sign-in', { view: 'sign-up' }, '/sign-in?view=signUp'],
])('the %s element with %j starts at %s', (kind, given, address) => {
  expect(read(kind, given)).toEqual({ address });
});

test.each<[ElementKind, string, string]>([
  ['trainer', 'aircraft', '../pay'],
  ['trainer', 'platform', 'linux'],
  ['trainer', 'quantity', '0'],
  ['trainer', 'quantity', '1.5'],
  ['trainer', 'quantity', '5001'],
  ['suite', 'add-ons', 'hud,radar'],
  ['suite', 'add-ons', 'aerodeck-suite-b737-annual'],
  ['account', 'page', 'constructor'],
])('the %s element refuses %s="%s"', (kind, name, value) => {
  expect(read(kind, { [name]: value }).fault).toContain(`Unknown ${name} “${value}”`);
});

test('the message stays short for a long value', () => {
  expect(read('trainer', { aircraft: 'x'.repeat(100_000) }).fault?.length).toBeLessThan(100);
});

test.each(elementKinds)('the %s element shows its own first page, and never a payment', (kind) => {
  expect(regionIn(routes, kind, read(kind, {}).address ?? '')).toBeDefined();
  expect(regionIn(routes, kind, '/pay?_ptxn=txn_1')).toBeUndefined();
  expect(regionIn(routes, kind, '/order/1')).toBeUndefined();
});

test.each(['trainer', 'suite', 'cart'] as const)('the %s element shows no account page', (kind) => {
  expect(regionIn(routes, kind, '/licenses')).toBeUndefined();
  expect(regionIn(routes, kind, '/sign-in')).toBeUndefined();
});
