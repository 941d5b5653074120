import type { FastifyInstance, FastifyRequest } from 'fastify';
import type { Customer } from '../../domain/customers/customers';
import type { Shop } from '../../domain/shop';
import { bearerToken } from '../../platform/http/bearer';
import {
  createTokenVerifier,
  signInAgain,
  type IdentityOptions,
} from '../../vendors/cognito/verify-token';
import { followAddress } from './follow-address';

declare module 'fastify' {
  interface FastifyRequest {
    /** Checks the id token and gives its customer. */
    authenticate(): Promise<Customer>;
    /** Set on customer routes only. */
    customer: Customer;
  }
}

export function provideSignIn(app: FastifyInstance, shop: Shop, options?: IdentityOptions): void {
  const verify = options && createTokenVerifier(options);
  app.decorateRequest('authenticate', async function (this: FastifyRequest) {
    const token = bearerToken(this);
    if (!token || !verify) throw signInAgain();
    return followAddress(shop, await verify(token));
  });
}

/** Opens the routes of this scope to signed-in customers alone. */
export function requireCustomer(scope: FastifyInstance): void {
  scope.decorateRequest('customer');
  scope.addHook('onRoute', (route) => {
    route.schema = { ...route.schema, security: [{ idToken: [] }] };
  });
  // After the rate limit, and before the body is read.
  scope.addHook('preParsing', async (request) => {
    request.customer = await request.authenticate();
  });
}
