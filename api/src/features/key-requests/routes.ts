import { addressAdvice } from '@aerodeck/shared-domain/readers';
import { z } from 'zod';
import { noteKeyRequest } from '../../domain/mail/key-requests';
import { inTurn } from '../../platform/database/take-turns';
import { knownEmailSchema } from '../../platform/http/schemas';
import { route, type Routes } from '../feature';
import { httpLimits } from '../limits';

export const keyRequestRoutes: Routes = (app, shop) => {
  route(app, 'POST /api/key-requests', {
    who: 'anyone',
    config: { rateLimit: { max: httpLimits.invitationsPerMinute, timeWindow: 60_000 } },
    summary: 'Mail an address its keys, if it has any. The answer is always the same',
    body: z.object({
      email: knownEmailSchema.refine((email) => /^\P{Cc}+@\P{Cc}+$/u.test(email), addressAdvice),
    }),
    answer: z.object({ received: z.literal(true) }),
    handler: async ({ body }) => {
      await inTurn(shop.db, (tx) => noteKeyRequest(tx, body.email));
      return { received: true } as const;
    },
  });
};
