import { normalizeIP } from '@fastify/rate-limit';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import type { Customer } from '../domain/customers/customers';
import { isSignedOut } from '../domain/customers/sign-outs';
import { onBehalfOf } from '../domain/history/acting-person';
import { admitTo, type AccountRole } from '../domain/members/roles';
import type { Spender } from '../domain/paddle-budget/book-calls';
import type { Shop } from '../domain/shop';
import type { Caller } from '../domain/tokens/caller';
import { followAddress } from '../features/sign-in/follow-address';
import { withProof } from '../features/sign-in/prove-address';
import { bearerToken } from '../platform/http/bearer';
import { badRequest, notFound, ProblemError } from '../platform/http/problem';
import { idSchema } from '../platform/http/schemas';
import { createTokenVerifier, signInAgain, type Identity } from '../vendors/cognito/verify-token';
import { admitCaller } from './admit-caller';
import type { ApiOptions } from './options';

declare module 'fastify' {
  interface FastifyRequest {
    /** Checks the id token and the route's `access`, and gives the account to act on. */
    authenticate(): Promise<Customer>;
    /** Set on the routes for any signed-in user only. */
    user: Identity;
    /** The account to act on. Set, like the next two, by `authenticate` and on customer routes. */
    customer: Customer;
    /** Who is signed in: the same as `customer` in their own account. */
    person: Customer;
    role: AccountRole;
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
  app.decorateRequest('person');
  app.decorateRequest('role');
  app.decorateRequest('caller');
  app.decorateRequest('authenticate', async function (this: FastifyRequest) {
    const user = await identify(this);
    if (!user.emailVerified) {
      const detail = 'Verify your e-mail address to see the licences that belong to it.';
      throw new ProblemError(403, 'email-unverified', detail);
    }
    const person = await followAddress(shop, user);
    const { access = 'admin' } = this.routeOptions.config;
    const { account, role } = await (access === 'personal'
      ? admitTo(shop.db, person, person.id, 'owner')
      : admitTo(shop.db, person, namedAccount(this) ?? person.id, access));
    Object.assign(this, { customer: account, person, role });
    return account;
  });
  app.addHook('onRoute', (route) => {
    const { config, schema, handler } = route;
    if (schema && isAdmin(config?.who)) schema.hide = !adminToken;
    route.handler = function (request, reply) {
      const email = (): string | undefined => (request.person as Customer | undefined)?.email;
      return shop.paddleBudget.spendAs(
        () => spenderOf(request),
        () => onBehalfOf(email, () => handler.call(this, request, reply)),
      );
    };
  });
  // After the rate limit, and before the body is read.
  app.addHook('preParsing', async (request) => {
    const { who } = request.routeOptions.config;
    if (who === 'user') request.user = await identify(request);
    if (who === 'customer') await request.authenticate();
    if (!isAdmin(who)) return;
    if (!adminToken) throw notFound('address');
    request.caller = await admitCaller(shop, adminToken, request, () => identify(request));
  });
}

/** By network, since accounts cost nothing, and anyone can have a whole /48 of IPv6 addresses. */
function spenderOf({ routeOptions, ip }: FastifyRequest): Spender {
  if (isAdmin(routeOptions.config.who)) return { name: 'staff', yields: false };
  return { name: normalizeIP(ip, 48), yields: true };
}

function namedAccount({ headers }: FastifyRequest): string | undefined {
  const { success, data } = idSchema.optional().safeParse(headers['aerodeck-account']);
  if (success) return data;
  throw badRequest('invalid-request', 'Aerodeck-Account: give an id from GET /api/accounts.');
}

const isAdmin = (who?: string): boolean => who === 'owner' || who === 'support' || who === 'team';
