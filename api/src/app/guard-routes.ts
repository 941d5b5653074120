import type { FastifyInstance, FastifyRequest } from 'fastify';
import type { Customer } from '../domain/customers/customers';
import type { Shop } from '../domain/shop';
import { followAddress } from '../features/sign-in/follow-address';
import { bearerToken, isSameSecret } from '../platform/http/bearer';
import { notFound, ProblemError } from '../platform/http/problem';
import { createTokenVerifier, signInAgain } from '../vendors/cognito/verify-token';
import type { ApiOptions } from './options';

declare module 'fastify' {
  interface FastifyRequest {
    /** Checks the id token and gives its customer. */
    authenticate(): Promise<Customer>;
    /** Set on the routes for customers only. */
    customer: Customer;
  }
}

/** Holds each route to what its `who` says. The operator's are absent without an admin token. */
export function guardRoutes(
  app: FastifyInstance,
  shop: Shop,
  { identity, adminToken }: ApiOptions,
): void {
  const verify = identity && createTokenVerifier(identity);
  app.decorateRequest('customer');
  app.decorateRequest('authenticate', async function (this: FastifyRequest) {
    const token = bearerToken(this);
    if (!token || !verify) throw signInAgain();
    return followAddress(shop, await verify(token));
  });
  app.addHook('onRoute', ({ config, schema }) => {
    if (schema && config?.who === 'operator') schema.hide = !adminToken;
  });
  // After the rate limit, and before the body is read.
  app.addHook('preParsing', async (request) => {
    const { who } = request.routeOptions.config;
    if (who === 'customer') request.customer = await request.authenticate();
    if (who !== 'operator') return;
    if (!adminToken) throw notFound('address');
    if (!isSameSecret(bearerToken(request) ?? '', adminToken)) {
      throw new ProblemError(401, 'unauthorised', 'The admin token is missing or wrong.');
    }
  });
}
