import type { FastifyRequest } from 'fastify';
import { Refusal } from '../../refusal';
import { statusOf, type Account, type ApiKey } from '../account';

/** The first pattern that a route matches names the entity whose permission it needs. */
const entities: [RegExp, string][] = [
  [/\/addresses/, 'address'],
  [/\/businesses/, 'business'],
  [/transaction/, 'transaction'],
  [/\/events/, 'notification'],
  [/\/notification-settings/, 'notification_setting'],
  [/\/checkout-domains/, 'checkout_domain'],
  [/\/client-tokens/, 'client_token'],
  [/\/currency-conversions/, 'currency_conversion'],
  [/\/settings\/checkout/, 'checkout_settings'],
  ...['product', 'price', 'discount', 'customer', 'subscription', 'adjustment'].map(
    (entity): [RegExp, string] => [new RegExp(`/${entity}s`), entity],
  ),
];

/** The request's key. Throws unless it is in force and may do this. */
export function checkKey({ keys }: Account, request: FastifyRequest): ApiKey {
  const secret = /^bearer (.+)$/i.exec(request.headers.authorization ?? '')?.[1];
  const key = keys.find((one) => one.secret === secret);
  if (!key || statusOf(key) !== 'active') {
    throw new Refusal(403, 'invalid_token', 'The API key is wrong, expired or revoked.');
  }
  const route = request.routeOptions.url ?? '';
  const [, entity] = entities.find(([pattern]) => pattern.test(route)) ?? [];
  const reads = request.method === 'GET' ? !route.endsWith('-transaction') : /preview/.test(route);
  const enough = [`${entity}.write`, ...(reads ? [`${entity}.read`] : [])];
  if (entity && !enough.some((permission) => key.permissions.includes(permission))) {
    throw new Refusal(403, 'forbidden', 'The API key has no permission for this request.');
  }
  return key;
}
