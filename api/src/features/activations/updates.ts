import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import { linkHours } from '../../domain/downloads/links';
import type { Shop } from '../../domain/shop';
import { plainTextSchema } from '../../platform/http/schemas';
import { barOn, offerVersions } from '../../workflows/offer-versions';
import { route } from '../feature';
import type { limitGuesses } from './limit-guesses';
import { refuse } from './refusals';
import { withLicence } from './with-licence';

const answer = z.object({
  latest: z
    .object({
      version: z.string(),
      url: z.string().describe(`Works for ${linkHours} hours, takes a Range, and may redirect`),
      sha256: z.string(),
      size: z.number(),
      notes: z.string().describe('Plain text'),
    })
    .nullable()
    .describe('The newest version that the licence may run'),
  notCovered: z.object({ version: z.string() }).nullable().describe('A newer one that it may not'),
});

/** It takes a key, so it shares the count of guesses with the other routes that do. */
export function addUpdatesRoute(
  app: FastifyInstance,
  shop: Shop,
  guessesOf: ReturnType<typeof limitGuesses>,
): void {
  route(app, 'POST /api/updates', {
    who: 'anyone',
    config: { rateLimit: false },
    summary: 'The newest version of the software that a key may run',
    body: z.object({ key: plainTextSchema.min(1).max(200) }),
    answer,
    handler: (request, reply) => {
      const call = { key: request.body.key, deviceId: '' };
      return withLicence(shop, call, guessesOf(request, reply), async ({ db, licence }) => {
        const bar = barOn(licence, shop.now());
        if (bar) throw refuse(`licence-${bar}`);
        const versions = await offerVersions(shop, db, licence);
        const [newest] = versions;
        const latest = versions.find(({ url }) => url);
        return {
          latest: latest?.url ? { ...latest, url: latest.url } : null,
          notCovered: newest && !newest.url ? { version: newest.version } : null,
        };
      });
    },
  });
}
