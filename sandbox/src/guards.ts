import type { FastifyRequest } from 'fastify';
import { Refusal } from './refusal';

const loopbackHost = /^(localhost|127(\.\d{1,3}){3}|\[::1\])(:\d{1,5})?$/i;

/** What any site may call, as it may call the real services. */
const publicRoute = /^\/(cognito|oauth2|sandbox\.js)(\/|$)/;

/**
 * The sandbox has no passwords of its own, so it keeps other sites out: the `Host` check defeats
 * DNS rebinding, and the `Origin` check a form or script that posts to loopback.
 */
export function guardRequest(request: FastifyRequest, shopUrl: string | undefined): void {
  const { host = '', origin } = request.headers;
  if (!loopbackHost.test(host)) {
    throw new Refusal(403, 'forbidden', 'The sandbox answers only to a loopback address.');
  }
  if (origin === undefined || publicRoute.test(request.routeOptions.url ?? '')) return;
  if (origin === `http://${host}` || (shopUrl && origin === new URL(shopUrl).origin)) return;
  throw new Refusal(403, 'forbidden', 'The sandbox does not take requests from other sites.');
}
