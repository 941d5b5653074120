import { expect, test } from '@jest/globals';
import { testCatalogue } from '../testing';
import { aircraftTypes } from './aircraft';
import { billingIntervals, licenceTypes, platforms, suiteConfigurations } from './catalogue';
import { findProduct, suiteKey, supportExtensionKey, trainerKey } from './product-keys';

const keysOf = (kind) =>
  new Set(testCatalogue.products.filter((product) => product.kind === kind).map(({ key }) => key));

test('each trainer selection names the trainer with those properties', () => {
  const selections = aircraftTypes.flatMap((aircraft) =>
    platforms.flatMap((platform) =>
      licenceTypes.flatMap((licenceType) =>
        billingIntervals.map((interval) => ({ aircraft, platform, licenceType, interval })),
      ),
    ),
  );
  expect(new Set(selections.map(trainerKey))).toEqual(keysOf('trainer'));
  for (const { interval, ...properties } of selections) {
    const product = findProduct(testCatalogue, trainerKey({ interval, ...properties }));
    expect(product).toMatchObject(properties);
    expect(product.items[0].frequency).toBe(interval);
  }
});

test('the selections name exactly the Suites and the support extensions', () => {
  const suites = aircraftTypes.flatMap((aircraft) =>
    suiteConfigurations.map((configuration) => suiteKey({ aircraft, configuration })),
  );
  const extensions = aircraftTypes.flatMap((aircraft) =>
    billingIntervals.map((interval) => supportExtensionKey(aircraft, interval)),
  );
  expect(new Set(suites)).toEqual(keysOf('suite'));
  expect(new Set(extensions)).toEqual(keysOf('support-extension'));
});

test.each([
  ['aerodeck-suite-a322-neoandceo-annual', 'aerodeck-suite-a320-neoandceo-annual'],
  ['aerodeck-suite-b738-annual', 'aerodeck-suite-b737-annual'],
  ['a320-nc-suite', 'aerodeck-suite-a320-ceoonly-annual'],
  ['b737-nc-suite', 'aerodeck-suite-b737-annual'],
  ['windows-fms-trainer-b737-personal-annual', 'win-fms-trainer-b738-personal-annual'],
  [' iOS-FMS-Trainer-A320-Classroom-Monthly ', 'ios-fms-trainer-a322-classroom-monthly'],
])('"%s" leads to %s', (spelling, key) => {
  expect(findProduct(testCatalogue, spelling).key).toBe(key);
});

test.each(['', 'constructor', '__proto__', 'aerodeck-suite-a320-annual'])(
  '"%s" is no product',
  (key) => expect(findProduct(testCatalogue, key)).toBeUndefined(),
);
