import { expect, test } from '@jest/globals';
import { namedPeriods } from './periods';
import { chooseUnit, stepsOf } from './steps';

const day = (day: string, sales: number, refunded = 0) => ({
  ...{ day, sales, refunded },
  ...{ chargedBack: 0, net: sales - refunded },
});

const figures = {
  ...{ from: '2028-01-31', to: '2028-04-01', today: '2028-03-15' },
  days: [day('2028-01-31', 500), day('2028-03-01', 100), day('2028-03-02', 0, 300)],
  mrrBefore: 10,
  mrrDays: [
    { day: '2028-02-01', mrr: 30 },
    { day: '2028-02-29', mrr: 20 },
  ],
};

test('a month adds up its days, and ends with its last recurring revenue', () => {
  expect(stepsOf(figures, 'month').map(({ key, net, mrr }) => [key, net, mrr])).toEqual([
    ['2028-01', 500, 10],
    ['2028-02', 0, 20],
    ['2028-03', -200, 20],
    ['2028-04', 0, null],
  ]);
});

test('every day of the period has a step', () => {
  expect(stepsOf(figures, 'day')).toHaveLength(1 + 29 + 31 + 1);
});

test('the longest period is drawn by year, whatever the address asks for', () => {
  const period = { from: '1000-01-01', to: '9999-12-31' };
  expect(stepsOf({ ...figures, ...period }, chooseUnit(period, 'day'))).toHaveLength(9000);
});

test('named periods reach back over the new year', () => {
  expect(namedPeriods('2028-01-31')).toEqual(
    expect.arrayContaining([
      { name: 'Last 30 days', from: '2028-01-02', to: '2028-01-31' },
      { name: 'Last 12 months', from: '2027-02-01', to: '2028-01-31' },
      { name: 'Last month', from: '2027-12-01', to: '2027-12-31' },
      { name: 'Last year', from: '2027-01-01', to: '2027-12-31' },
    ]),
  );
});
