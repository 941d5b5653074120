import { brand } from '@aerodeck/shared-domain';
import rateLimit from '@fastify/rate-limit';
import swagger from '@fastify/swagger';
import type { FastifyError, FastifyInstance } from 'fastify';
import { jsonSchemaTransform, serializerCompiler } from 'fastify-type-provider-zod';
import type { Shop } from '../domain/shop';
import type { Routes } from '../features/feature';
import { httpLimits } from '../features/limits';
import { provideSignIn, requireCustomer } from '../features/sign-in/sign-in';
import { checkRequest } from '../platform/http/check-request';
import { allowOrigins } from '../platform/http/cors';
import { notFound, ProblemError } from '../platform/http/problem';
import { problemSchema } from '../platform/http/schemas';
import { answerError } from './answer-error';
import type { ApiOptions } from './options';
import { requireAdmin } from './require-admin';
import { adminRoutes, customerRoutes, openRoutes } from './routes';

export async function serveApi(
  app: FastifyInstance,
  shop: Shop,
  options: ApiOptions,
): Promise<void> {
  app.setValidatorCompiler(checkRequest);
  app.setSerializerCompiler(serializerCompiler);
  app.setErrorHandler<FastifyError>((...args) => answerError(shop.log, ...args));
  app.addHook('onRoute', (route) => {
    route.bodyLimit ??= httpLimits.bodyBytes;
    const response = {
      '4xx': problemSchema,
      '5xx': problemSchema,
      ...(route.schema?.response as object | undefined),
    };
    route.schema = { ...route.schema, response };
  });
  app.addHook('onRequest', async (_, reply) => void reply.header('cache-control', 'no-store'));

  await allowOrigins(app, options.trustedOrigins);
  await limitRate(app);
  await describeRoutes(app);
  provideSignIn(app, shop, options.identity);

  const register = async (list: Routes[], guard?: (scope: FastifyInstance) => void) => {
    for (const routes of list) {
      await app.register(async (scope) => {
        guard?.(scope);
        routes(scope.withTypeProvider(), shop, options);
      });
    }
  };
  const { adminToken } = options;
  await register(openRoutes);
  await register(customerRoutes, requireCustomer);
  if (adminToken) await register(adminRoutes, (scope) => requireAdmin(scope, adminToken));

  app.route({
    method: ['GET', 'POST', 'PUT', 'PATCH', 'DELETE'],
    url: '/api/*',
    schema: { hide: true },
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

async function describeRoutes(app: FastifyInstance): Promise<void> {
  const bearer = (description: string) =>
    ({ type: 'http', scheme: 'bearer', description }) as const;
  await app.register(swagger, {
    openapi: {
      openapi: '3.1.0',
      info: { title: `${brand.name} API`, version: '1' },
      components: {
        securitySchemes: {
          idToken: bearer('The id token of a signed-in customer with a verified address'),
          orderToken: bearer('The token that placing the order gave'),
          adminToken: bearer('The ADMIN_TOKEN setting'),
        },
      },
    },
    transform: jsonSchemaTransform,
  });
  app.get(
    '/api/openapi.json',
    { config: { anyOrigin: true }, schema: { summary: 'This document' } },
    async () => app.swagger(),
  );
}
