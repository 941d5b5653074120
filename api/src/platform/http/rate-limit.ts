import type { FastifyInstance, FastifyRequest } from 'fastify';

/** One count for all callers. It says yes at most `max` times in each window. */
export function sharedLimit(
  app: FastifyInstance,
  max: number,
  timeWindow: number,
): (request: FastifyRequest) => Promise<boolean> {
  const count = app.createRateLimit({ max, timeWindow, keyGenerator: () => 'all' });
  return (request) => count(request).then((counted) => counted.isAllowed || !counted.isExceeded);
}
