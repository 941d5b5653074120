import { z } from 'zod';
import { storeEvents } from '../../domain/events/events';
import { doubtPaddleKeys } from '../../domain/health/paddle-keys';
import { badRequest, ProblemError } from '../../platform/http/problem';
import { waitAtMost } from '../../platform/jobs/wait-at-most';
import { eventSchema, type PaddleEvent } from '../../vendors/paddle/entities';
import { isSignedByPaddle } from '../../vendors/paddle/verify-signature';
import { route, type Routes } from '../feature';
import { isHandled } from './apply-events';

export const webhookRoutes: Routes = (app, shop, options) => {
  // The signature covers the bytes as they came.
  app.removeAllContentTypeParsers();
  app.addContentTypeParser('*', { parseAs: 'buffer' }, (_, body, done) => done(null, body));

  route(app, 'POST /api/webhooks/paddle', {
    who: 'anyone',
    config: { rateLimit: false },
    summary: 'Paddle’s events, signed in the Paddle-Signature header',
    answer: z.object({ received: z.literal(true) }),
    handler: async ({ headers, body }) => {
      const signature = String(headers['paddle-signature']);
      if (!Buffer.isBuffer(body) || !isSignedByPaddle(signature, body, options.paddle)) {
        throw new ProblemError(401, 'bad-signature', 'The signature is missing, wrong or too old.');
      }
      const event = parseEvent(body);
      await storeEvents(shop.db, [event], isHandled);
      if (event.event_type.startsWith('api_key.')) await doubtPaddleKeys(shop.db);
      // The event is safe now. Paddle allows five seconds, and applying it rarely takes one.
      await waitAtMost(2000, shop.jobs.catchUp('events'));
      return { received: true } as const;
    },
  });
};

function parseEvent(body: Buffer): PaddleEvent {
  try {
    return eventSchema.parse(JSON.parse(body.toString()));
  } catch {
    throw badRequest('invalid-request', 'The body is not a Paddle event.');
  }
}
