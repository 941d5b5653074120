import { lookupKey } from '@aerodeck/shared-domain/readers';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { httpLimits } from '../limits';
import { refuse } from './refusals';

/** The count of different unknown keys that have come from one caller's address. */
export interface Guesses {
  /** Counts the request's key unless it is a repeat, and throws when they are too many. */
  add(): Promise<void>;
  /** Throws when they are so many that someone must be searching for a key. */
  refuseSearch(): Promise<void>;
}

/**
 * Only failures count, and they never stop a key that is too long to guess or a device that is
 * activated already. So one person cannot lock out the classroom that shares their address.
 */
export function limitGuesses(
  app: FastifyInstance,
): (request: FastifyRequest, reply: FastifyReply) => Guesses {
  const limiter = (max: number) => app.createRateLimit({ max, timeWindow: 60_000 });
  const mistakes = limiter(httpLimits.unknownKeysPerMinute);
  const search = limiter(httpLimits.guessesPerMinute);
  // It remembers only the latest keys, so memory is bounded. One that it forgets counts again.
  const repeats = app.createRateLimit({
    max: 1,
    timeWindow: 60_000,
    keyGenerator: ({ ip, body }) => `${ip} ${lookupKey((body as { key: string }).key)}`,
  });

  return (request, reply) => {
    function refuseExcess(count: Awaited<ReturnType<typeof search>>): void {
      if (count.isAllowed || !count.isExceeded) return;
      reply.header('retry-after', count.ttlInSeconds);
      throw refuse('rate-limited');
    }
    return {
      async add() {
        const seen = await repeats(request);
        const increment = seen.isAllowed || !seen.isExceeded;
        await search(request, { increment });
        refuseExcess(await mistakes(request, { increment }));
      },
      refuseSearch: async () => refuseExcess(await search(request, { increment: false })),
    };
  };
}
