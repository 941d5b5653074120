import rateLimit from '@fastify/rate-limit';
import swagger from '@fastify/swagger';
import type { FastifyError, FastifyInstance } from 'fastify';
import { jsonSchemaTransform, serializerCompiler } from 'fastify-type-provider-zod';
import type { Shop } from '../domain/shop';
import { limitCodeGuesses } from '../features/code-checks/limit-guesses';
import { route } from '../features/feature';
import { httpLimits } from '../features/limits';
import { checkRequest } from '../platform/http/check-request';
import { allowOrigins } from '../platform/http/cors';
import { notFound, ProblemError } from '../platform/http/problem';
import { answerError } from './answer-error';
import { guardRoutes } from './guard-routes';
import type { ApiOptions } from './options';
import { featureRoutes } from './routes';

export async function serveApi(
  app: FastifyInstance,
  shop: Shop,
  options: ApiOptions,
): Promise<void> {
  app.setValidatorCompiler(checkRequest);
  app.setSerializerCompiler(serializerCompiler);
  app.setErrorHandler<FastifyError>((...args) => answerError(shop.log, ...args));
  app.addHook('onRequest', async (_, reply) => void reply.header('cache-control', 'no-store'));

  await allowOrigins(app, ({ url }) =>
    url.startsWith('/api/admin/') ? [] : options.trustedOrigins,
  );
  await limitRate(app);
  limitCodeGuesses(app, shop);
  await describeRoutes(app, shop);
  guardRoutes(app, shop, options);
  for (const routes of featureRoutes)
    await app.register(async (scope) => routes(scope, shop, options));

  app.route({
    method: ['GET', 'POST', 'PUT', 'PATCH', 'DELETE'],
    url: '/api/*',
    schema: { hide: true },
    bodyLimit: httpLimits.bodyBytes,
    handler: () => Promise.reject(notFound('address')),
  });
}

async function limitRate(app: FastifyInstance): Promise<void> {
  await app.register(rateLimit, {
    max: httpLimits.requestsPerMinute,
    timeWindow: 60_000,
    errorResponseBuilder: (_, { after }) =>
      new ProblemError(429, 'rate-limited', `Too many requests. Please try again in ${after}.`),
  });
}

async function describeRoutes(app: FastifyInstance, { brand }: Shop): Promise<void> {
  const bearer = (description: string) =>
    ({ type: 'http', scheme: 'bearer', description }) as const;
  await app.register(swagger, {
    openapi: {
      openapi: '3.1.0',
      info: { title: `${brand.name} API`, version: '1' },
      components: {
        securitySchemes: {
          idToken: bearer(
            'The id token of a signed-in customer with a verified address. With the header ' +
              '`Aerodeck-Account: <id>`, a member acts on that account. An operation’s `x-access` ' +
              'is the least role that it needs, or `personal` where the header is ignored',
          ),
          orderToken: bearer('The token that placing the order gave'),
          adminToken: bearer('The ADMIN_TOKEN setting'),
          owner: bearer("An owner's id token, or a token with that role"),
          support: bearer('The id token of someone in support, or a token with that role'),
          teamToken: bearer("A team's token, from `aerodeck tokens create`"),
        },
      },
    },
    transform: jsonSchemaTransform,
  });
  route(app, 'GET /api/openapi.json', {
    who: 'anyone',
    config: { anyOrigin: true },
    summary: 'This document',
    handler: async () => app.swagger(),
  });
}
