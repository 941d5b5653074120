import rateLimit from '@fastify/rate-limit';
import { expect, jest, test } from '@jest/globals';
import Fastify from 'fastify';
import { PaddleUnreached } from '../../vendors/paddle/errors';
import { rationCheckouts } from './ration-checkouts';

test('checkouts are rationed from a 429 until five calm minutes have passed', async () => {
  const app = Fastify();
  await app.register(rateLimit);
  let now = Date.UTC(2027, 0);
  let limitedUntil = 0;
  jest.spyOn(Date, 'now').mockImplementation(() => now);
  const admit = rationCheckouts(app, () => limitedUntil);
  async function admittedOf200(minutesLater) {
    now += minutesLater * 60_000;
    let count = 0;
    try {
      for (; count < 200; count++) await admit({ routeOptions: { config: {} } });
    } catch (error) {
      expect(error).toBeInstanceOf(PaddleUnreached);
    }
    return count;
  }

  expect(await admittedOf200(0)).toBe(200);
  limitedUntil = now + 60_000;
  const admitted = [];
  for (const minutes of [1, 0, 4, 4, 6]) admitted.push(await admittedOf200(minutes));
  expect(admitted).toEqual([40, 0, 40, 40, 200]);
});
