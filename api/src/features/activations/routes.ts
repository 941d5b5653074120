import { z } from 'zod';
import { freeDevice } from '../../domain/licences/devices';
import { deviceSchema } from '../../domain/licences/schemas';
import { idSchema, timeSchema } from '../../platform/http/schemas';
import { route, type Routes } from '../feature';
import { admitDevice } from './admit-device';
import { checkUser, freeOwnDevice, listDevices } from './devices';
import { grantMinutes } from './grant-minutes';
import { limitGuesses } from './limit-guesses';
import { refuseKept } from './refusals';
import { callSchema, usageRequestSchema, usageSchema } from './schemas';
import { createSigner } from './signing-keys';
import { addUpdatesRoute } from './updates';
import { withLicence } from './with-licence';

const admissions = [
  ['activate', '/api/activations', 'Activate a device, or give an activated one a new token'],
  ['refresh', '/api/activations/refresh', 'Give a new token to a device that is still activated'],
] as const;

/** Under the general limit, one busy client could use up the allowance of its whole classroom. */
const config = { rateLimit: false } as const;

export const activationRoutes: Routes = (app, shop, options) => {
  const signer = createSigner(options.signingKeys);
  const guessesOf = limitGuesses(app);
  addUpdatesRoute(app, shop, guessesOf);

  for (const [intent, path, summary] of admissions) {
    const answer = z.object({ token: z.string() });
    route(app, `POST ${path}`, {
      who: 'anyone',
      config,
      summary,
      body: callSchema,
      answer,
      handler: async (request, reply) => {
        const claims = await withLicence(shop, request.body, guessesOf(request, reply), (locked) =>
          admitDevice(shop, locked, request.body, intent),
        );
        return { token: await signer.sign(claims) };
      },
    });
  }

  route(app, 'POST /api/activations/deactivate', {
    who: 'anyone',
    config,
    summary: 'Free a device’s place on its licence',
    body: callSchema,
    response: { 204: z.undefined().describe('The device is not activated') },
    handler: async (request, reply) => {
      await withLicence(shop, request.body, guessesOf(request, reply), async ({ db, device }) => {
        if (!device) return;
        refuseKept(device, shop.now());
        await freeDevice(db, device.licenceId, device.id, shop.now());
      });
      return reply.code(204).send();
    },
  });

  route(app, 'POST /api/usage', {
    who: 'anyone',
    config,
    summary: 'Ask for minutes ahead, from the day’s allowance of the licence',
    body: usageRequestSchema,
    answer: usageSchema,
    handler: (request, reply) =>
      withLicence(shop, request.body, guessesOf(request, reply), (locked) =>
        grantMinutes(shop, locked, request.body),
      ),
  });

  route(app, 'GET /.well-known/jwks.json', {
    who: 'anyone',
    config: { ...config, anyOrigin: true },
    summary: 'The public keys that licence tokens are checked with',
    answer: z.object({ keys: z.array(z.record(z.string(), z.string())) }),
    handler: async () => ({ keys: await signer.publicKeys() }),
  });
};

const deviceListSchema = z.object({
  holder: z.string().nullable().describe('Who holds the seat now'),
  devices: z.array(deviceSchema),
});

export const deviceRoutes: Routes = (app, shop) => {
  const answer = deviceListSchema;

  route(app, 'GET /api/licences/:id/devices', {
    who: 'customer',
    access: 'instructor',
    summary: 'The devices that a licence is activated on',
    params: z.object({ id: idSchema }),
    answer,
    handler: async (request) => {
      const { id } = request.params;
      await checkUser(shop, request, id);
      return listDevices(shop, id);
    },
  });

  route(app, 'DELETE /api/licences/:id/devices/:deviceId', {
    who: 'customer',
    access: 'instructor',
    summary: 'Free a device without having it at hand',
    params: z.object({ id: idSchema, deviceId: idSchema }),
    answer: answer.extend({
      freed: z
        .object({ offlineUntil: timeSchema })
        .nullable()
        .describe('Null if it was free already'),
    }),
    handler: async (request) => {
      const { id, deviceId } = request.params;
      await checkUser(shop, request, id);
      const until = await freeOwnDevice(shop, id, deviceId);
      const freed = until && { offlineUntil: until.toISOString() };
      return { ...(await listDevices(shop, id)), freed };
    },
  });
};
