import type { FastifyInstance } from 'fastify';
import { bearerToken, isSameSecret } from '../platform/http/bearer';
import { ProblemError } from '../platform/http/problem';

/** Opens the routes of this scope to the operator alone. */
export function requireAdmin(scope: FastifyInstance, adminToken: string): void {
  scope.addHook('onRoute', (route) => {
    route.schema = { ...route.schema, security: [{ adminToken: [] }] };
  });
  // After the rate limit, and before the body is read.
  scope.addHook('preParsing', async (request) => {
    if (!isSameSecret(bearerToken(request) ?? '', adminToken)) {
      throw new ProblemError(401, 'unauthorised', 'The admin token is missing or wrong.');
    }
  });
}
