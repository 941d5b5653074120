import type { FastifyInstance, FastifyRequest } from 'fastify';
import { sharedLimit } from '../../platform/http/rate-limit';
import { PaddleUnreached } from '../../vendors/paddle/errors';

const calmAfterMs = 5 * 60_000;

/**
 * Anyone can start a checkout. So from Paddle's first 429 until demand has been calm for a while,
 * checkouts get a ration, and recovery and customers' changes the rest. The result throws past it.
 */
export function rationCheckouts(
  app: FastifyInstance,
  limitedUntil: () => number,
): (request: FastifyRequest) => Promise<void> {
  // At two or three calls each, half of Paddle's 240 a minute.
  const hasRoom = sharedLimit(app, 40, 60_000);
  let refusedAt = 0;
  return async (request) => {
    if (Date.now() > Math.max(limitedUntil(), refusedAt) + calmAfterMs) return;
    if (await hasRoom(request)) return;
    refusedAt = Date.now();
    throw new PaddleUnreached('checkouts are rationed', 60);
  };
}
