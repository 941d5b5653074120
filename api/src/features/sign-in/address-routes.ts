import { readCode } from '@aerodeck/shared-domain/readers';
import { z } from 'zod';
import { route, type Routes } from '../feature';
import { httpLimits } from '../limits';
import { announceChange, changeSchema } from './announce-change';
import { followAddress } from './follow-address';
import { proveAddress, sendAddressCode } from './prove-address';

const done = { 204: z.undefined().describe('Done') };

export const addressRoutes: Routes = (app, shop, { signingKeys: [secret = ''] }) => {
  route(app, 'GET /api/address', {
    who: 'user',
    summary: 'Whether the token’s address opens licences. They follow one that has changed',
    answer: z.object({ verified: z.boolean() }),
    async handler({ user }) {
      if (user.emailVerified) await followAddress(shop, user);
      return { verified: user.emailVerified };
    },
  });

  route(app, 'POST /api/address-codes', {
    who: 'user',
    summary: 'Mails a code to an address that a provider supplied without vouching for it',
    config: { rateLimit: { max: httpLimits.invitationsPerMinute, timeWindow: 60_000 } },
    response: done,
    async handler({ user }, reply) {
      await sendAddressCode(shop, user, secret);
      return reply.code(204).send();
    },
  });

  route(app, 'POST /api/address-proofs', {
    who: 'user',
    summary: 'Verifies that address for this sign-in',
    body: z.object({ code: z.string().max(100).overwrite(readCode) }),
    response: done,
    async handler({ user, body }, reply) {
      await proveAddress(shop, user, body.code, secret);
      return reply.code(204).send();
    },
  });

  route(app, 'POST /api/security-changes', {
    who: 'user',
    summary: 'Announces a change at the user pool. It needs a sign-in of the last ten minutes',
    body: changeSchema,
    response: done,
    async handler({ user, body }, reply) {
      await announceChange(shop, user, body);
      return reply.code(204).send();
    },
  });
};
