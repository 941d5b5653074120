import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { addMonths, monthsLapsed } from './catch-up';

test.each([
  ['2026-03-15', '2025-01-01', 0],
  ['2026-03-15', '2026-03-15', 0],
  ['2026-03-15T12:00Z', '2026-04-15T11:59Z', 0],
  ['2026-03-15T12:00Z', '2026-04-15T12:00Z', 1],
  ['2026-01-31', '2026-02-28', 1],
  ['2028-01-31', '2028-02-28', 0],
  ['2026-01-31', '2026-03-30', 1],
  ['2028-02-29', '2029-02-28', 12],
  ['2026-11-20', '2027-04-29', 5],
])('support that ended on %s has by %s lapsed for %d months', (ended, now, months) => {
  expect(monthsLapsed(new Date(ended), new Date(now))).toBe(months);
});

test('a month is counted from the moment it is complete, and no sooner', () => {
  const date = fc.date({ min: new Date('2000'), max: new Date('2100'), noInvalidDate: true });
  fc.assert(
    fc.property(date, fc.integer({ min: 1, max: 600 }), (ended, months) => {
      const complete = addMonths(ended, months);
      expect(monthsLapsed(ended, complete)).toBe(months);
      expect(monthsLapsed(ended, new Date(complete.getTime() - 1))).toBe(months - 1);
    }),
    { seed: 320, numRuns: 500 },
  );
});
