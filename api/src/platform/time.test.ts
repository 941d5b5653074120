import { expect, test } from '@jest/globals';
import { endOfDay } from './time';

test.each([
  ['2027-06-30', 'UTC', '2027-07-01T00:00'],
  ['2027-06-30', 'Pacific/Kiritimati', '2027-06-30T10:00'],
  ['2027-06-30', 'Pacific/Pago_Pago', '2027-07-01T11:00'],
  ['2027-06-30', 'Asia/Kathmandu', '2027-06-30T18:15'],
  // The clocks change during the day, skip its midnight, and repeat its last hour.
  ['2027-03-28', 'Europe/Berlin', '2027-03-28T22:00'],
  ['2023-09-02', 'America/Santiago', '2023-09-03T04:00'],
  ['2023-04-01', 'America/Santiago', '2023-04-02T04:00'],
])('%s in %s is over at %s UTC', (day, zone, end) => {
  expect(endOfDay(day, zone)).toEqual(new Date(`${end}Z`));
});
