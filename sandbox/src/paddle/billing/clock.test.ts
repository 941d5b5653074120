import { expect, test } from '@jest/globals';
import { addCycles } from './clock';

test.each([
  ['2027-01-31', 'month', 1, '2027-02-28'],
  ['2027-01-31', 'month', 2, '2027-03-31'],
  ['2028-02-29', 'year', 1, '2029-02-28'],
  ['2028-02-29', 'year', 4, '2032-02-29'],
  ['2027-12-27', 'week', 1, '2028-01-03'],
])('%s plus a %s × %i is %s', (start, interval, count, end) => {
  const time = 'T10:20:30.123456Z';
  expect(addCycles(start + time, { interval, frequency: 1 }, count)).toBe(end + time);
});
