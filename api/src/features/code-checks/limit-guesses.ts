import type { FastifyInstance, FastifyRequest } from 'fastify';
import { findCode, foldCode } from '../../domain/codes/codes';
import type { CodeRequest } from '../../domain/codes/schemas';
import type { Shop } from '../../domain/shop';
import { ProblemError } from '../../platform/http/problem';
import { dayMs } from '../../platform/time';
import { httpLimits } from '../limits';

declare module 'fastify' {
  interface FastifyContextConfig {
    /** The body may have a discount `code`, so the route shares the limit on guesses. */
    takesCode?: boolean;
  }
}

const codeOf = ({ body }: FastifyRequest): string => (body as CodeRequest).code ?? '';

/**
 * After too many different unknown codes, an address is told nothing about any code, or a guesser
 * would read the right one from the refusals. A code that it has had right goes on working.
 */
export function limitCodeGuesses(app: FastifyInstance, { db }: Shop): void {
  // These remember only the latest codes, so memory is bounded.
  const remember = (timeWindow: number) =>
    app.createRateLimit({
      max: 1,
      timeWindow,
      keyGenerator: (request) => `${request.ip} ${foldCode(codeOf(request))}`,
    });
  const [right, wrong] = [remember(dayMs), remember(60_000)];
  const guesses = app.createRateLimit({
    max: httpLimits.unknownCodesPerMinute,
    timeWindow: 60_000,
  });
  const peek = { increment: false };

  app.addHook('preHandler', async (request, reply) => {
    if (!request.routeOptions.config.takesCode || !codeOf(request)) return;
    const before = await right(request, peek);
    if (!before.isAllowed && before.isExceeded) return;

    // Looked up first, so that guesses which are sent all at once are counted one by one.
    const isKnown = await findCode(db, codeOf(request));
    const count = await guesses(request, peek);
    if (!count.isAllowed && count.isExceeded) {
      reply.header('retry-after', count.ttlInSeconds);
      const detail = 'Too many wrong codes have been tried. Please try again in a minute.';
      throw new ProblemError(429, 'too-many-guesses', detail);
    }
    const seen = await (isKnown ? right : wrong)(request);
    if (!isKnown && (seen.isAllowed || !seen.isExceeded)) await guesses(request);
  });
}
