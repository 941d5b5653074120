import { expect, test } from '@jest/globals';
import { PaddleUnreached } from './errors';
import { rationCheckouts } from './ration-checkouts';

test('checkouts are rationed from a 429 until five calm minutes have passed', () => {
  let now = Date.UTC(2027, 0);
  let limitedUntil = 0;
  const admit = rationCheckouts(
    () => limitedUntil,
    () => now,
  );
  function admittedOf200(minutesLater) {
    now += minutesLater * 60_000;
    let count = 0;
    try {
      for (; count < 200; count++) admit();
    } catch (error) {
      expect(error).toBeInstanceOf(PaddleUnreached);
    }
    return count;
  }

  expect(admittedOf200(0)).toBe(200);
  limitedUntil = now + 60_000;
  expect([1, 0, 4, 4, 6].map(admittedOf200)).toEqual([40, 0, 40, 40, 200]);
});
