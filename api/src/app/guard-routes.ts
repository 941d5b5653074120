import type { FastifyInstance, FastifyRequest } from 'fastify';
import type { Customer } from '../domain/customers/customers';
import { isSignedOut } from '../domain/customers/sign-outs';
import type { Shop } from '../domain/shop';
import type { Caller } from '../domain/tokens/caller';
import { presentToken } from '../domain/tokens/tokens';
import { followAddress } from '../features/sign-in/follow-address';
import { withProof } from '../features/sign-in/prove-address';
import { bearerToken, isSameSecret } from '../platform/http/bearer';
import { notFound, ProblemError } from '../platform/http/problem';
import { createTokenVerifier, signInAgain, type Identity } from '../vendors/cognito/verify-token';
import type { ApiOptions } from './options';

declare module 'fastify' {
  interface FastifyRequest {
    /** Checks the id token and gives its customer. */
    authenticate(): Promise<Customer>;
    /** Set on the routes for any signed-in user only. */
    user: Identity;
    /** Set on the routes for customers only. */
    customer: Customer;
    /** Set on the routes for a team or the operator only. */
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
      throw unauthorised('This account was signed out everywhere. Please sign in again.');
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
    const secret = bearerToken(request) ?? '';
    request.caller = isSameSecret(secret, adminToken)
      ? { kind: 'operator' }
      : await admitToken(shop, secret);
    if (who === 'operator' && request.caller.kind !== 'operator') {
      const detail = "A team's token only releases its modules. This needs the ADMIN_TOKEN.";
      throw new ProblemError(403, 'operator-only', detail);
    }
  });
}

const isAdmin = (who?: string): boolean => who === 'operator' || who === 'team';

const unauthorised = (detail: string): ProblemError =>
  new ProblemError(401, 'unauthorised', detail);

async function admitToken({ db }: Shop, secret: string): Promise<Caller> {
  const token = await presentToken(db, secret);
  if (!token) throw unauthorised('The token is missing or wrong.');
  const { name, modules, revokedAt } = token;
  if (revokedAt) throw unauthorised(`The token ${name} is revoked. Ask the operator for another.`);
  return { kind: 'token', name, modules };
}
