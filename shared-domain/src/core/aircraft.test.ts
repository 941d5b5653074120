import { expect, test } from '@jest/globals';
import { aircraftFamily, parseAircraftType } from './aircraft';

test.each([
  ['A320', 'A322'],
  ['b737', 'B738'],
  [' b38m ', 'B38M'],
  ['B747', undefined],
  ['constructor', undefined],
])('the code "%s" reads as %s', (code, type) => {
  expect(parseAircraftType(code)).toBe(type);
});

test.each([
  ['ios-fms-trainer-a322-personal-annual', 'A320'],
  ['b737-nc-suite', 'B737'],
  ['B738', 'B737'],
  ['aerodeck-suite-b38m-annual', 'B38M'],
])('%s belongs to the %s family', (name, family) => {
  expect(aircraftFamily(name)).toBe(family);
});

test('a name without an aircraft is reported with its value', () => {
  expect(() => aircraftFamily('B747')).toThrow('Unknown aircraft type: B747');
});
