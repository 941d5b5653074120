import type { FastifyInstance, FastifyRequest } from 'fastify';
import type { Customer } from '../domain/customers/customers';
import { isSignedOut } from '../domain/customers/sign-outs';
import type { Shop } from '../domain/shop';
import type { Caller } from '../domain/tokens/caller';
import { followAddress } from '../features/sign-in/follow-address';
import { withProof } from '../features/sign-in/prove-address';
import { bearerToken } from '../platform/http/bearer';
import { notFound, ProblemError } from '../platform/http/problem';
import { createTokenVerifier, signInAgain, type Identity } from '../vendors/cognito/verify-token';
import { admitCaller } from './admit-caller';
import type { ApiOptions } from './options';

declare module 'fastify' {
  interface FastifyRequest {
    /** Checks the id token and gives its customer. */
    authenticate(): Promise<Customer>;
    /** Set on the routes for any signed-in user only. */
    user: Identity;
    /** Set on the routes for customers only. */
    customer: Customer;
    /** Set on the routes of the admin API only. */
    caller: Caller;
  }
}

/** Holds each route to what its `who` says. The admin API is absent without an admin token. */
export function guardRoutes(
  app: FastifyInstance,
  shop: Shop,
  { identity, adminToken }: ApiOptions,
): void {
  const verify = identity && createTokenVerifier(identity);
  async function identify(request: FastifyRequest): Promise<Identity> {
    const token = bearerToken(request);
    if (!token || !verify) throw signInAgain();
    const user = await withProof(shop, await verify(token));
    if (user.emailVerified && (await isSignedOut(shop.db, user))) {
      const detail = 'This account was signed out everywhere. Please sign in again.';
      throw new ProblemError(401, 'unauthorised', detail);
    }
    return user;
  }
  app.decorateRequest('user');
  app.decorateRequest('customer');
  app.decorateRequest('caller');
  app.decorateRequest('authenticate', async function (this: FastifyRequest) {
    const user = await identify(this);
    if (user.emailVerified) return followAddress(shop, user);
    const detail = 'Verify your e-mail address to see the licences that belong to it.';
    throw new ProblemError(403, 'email-unverified', detail);
  });
  app.addHook('onRoute', ({ config, schema }) => {
    if (schema && isAdmin(config?.who)) schema.hide = !adminToken;
  });
  // After the rate limit, and before the body is read.
  app.addHook('preParsing', async (request) => {
    const { who } = request.routeOptions.config;
    if (who === 'user') request.user = await identify(request);
    if (who === 'customer') request.customer = await request.authenticate();
    if (!isAdmin(who)) return;
    if (!adminToken) throw notFound('address');
    request.caller = await admitCaller(shop, adminToken, request, () => identify(request));
  });
}

const isAdmin = (who?: string): boolean => who === 'owner' || who === 'support' || who === 'team';
