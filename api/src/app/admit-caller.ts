import type { FastifyRequest } from 'fastify';
import type { Shop } from '../domain/shop';
import { roleOf } from '../domain/staff/staff';
import type { Caller } from '../domain/tokens/caller';
import { presentToken } from '../domain/tokens/tokens';
import { followAddress } from '../features/sign-in/follow-address';
import { bearerToken, isSameSecret } from '../platform/http/bearer';
import { ProblemError } from '../platform/http/problem';
import type { Identity } from '../vendors/cognito/verify-token';

const freshMinutes = 15;
const jsonWebToken = /^[\w-]+\.[\w-]+\.[\w-]+$/;

const forbidden = (code: string, detail: string): ProblemError =>
  new ProblemError(403, code, detail);
const unauthorised = (detail: string): ProblemError =>
  new ProblemError(401, 'unauthorised', detail);

/** Finds who calls a route of the admin API, and refuses them unless the route is for them. */
export async function admitCaller(
  shop: Shop,
  adminToken: string,
  request: FastifyRequest,
  identify: () => Promise<Identity>,
): Promise<Caller> {
  // Any trusted site can get a signed-in visitor's token, so trust does not reach this far.
  const { origin } = request.headers;
  if (origin !== undefined && origin !== new URL(shop.shopUrl).origin) {
    throw forbidden('other-origin', `Staff work only at ${shop.shopUrl}/console.`);
  }
  const secret = bearerToken(request) ?? '';
  if (isSameSecret(secret, adminToken)) {
    return { kind: 'operator', name: 'operator', role: 'owner', modules: [] };
  }
  const { who, fresh } = request.routeOptions.config;
  const user = jsonWebToken.test(secret) ? await identify() : undefined;
  const caller = await (user ? findStaff(shop, user) : findToken(shop, secret));
  if (caller.role === null && who !== 'team') {
    const detail = "A team's token only releases its modules. This needs the ADMIN_TOKEN.";
    throw forbidden('operator-only', detail);
  }
  if (caller.role === 'support' && who !== 'support') {
    throw forbidden('owner-only', 'Only an owner may do this.');
  }
  if (fresh && user && Date.now() - user.signedInAt.getTime() > freshMinutes * 60_000) {
    const detail = `This needs a sign-in from the last ${freshMinutes} minutes. Please sign in again.`;
    throw forbidden('sign-in-again', detail);
  }
  return caller;
}

async function findStaff(shop: Shop, user: Identity): Promise<Caller> {
  // The address is followed first, which ends the older tokens of one that was changed.
  const email = user.emailVerified && (await followAddress(shop, user)).email;
  const role = email && (await roleOf(shop.db, user.sub, email));
  if (!role) throw new ProblemError(401, 'not-staff', 'This sign-in is not on the staff.');
  return { kind: 'staff', name: email, role, modules: [] };
}

async function findToken({ db }: Shop, secret: string): Promise<Caller> {
  const token = await presentToken(db, secret);
  if (!token) throw unauthorised('The token is missing or wrong.');
  const { name, role, modules, revokedAt } = token;
  if (revokedAt) throw unauthorised(`The token ${name} is revoked. Ask the operator for another.`);
  return { kind: 'token', name, role, modules };
}
