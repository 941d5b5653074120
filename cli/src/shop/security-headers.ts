import { inlineScriptSource } from '@aerodeck/federation/server';
import type { FastifyInstance } from 'fastify';
import { cognitoEndpoint, type ShopSettings } from '../settings/shop-settings';
import { noteLinkSource } from '../storefront/note-link';

const devServers = ['http://localhost:*', 'http://127.0.0.1:*'];
const devSockets = ['ws://localhost:*', 'ws://127.0.0.1:*'];

/** What other sites load to mount the modules. */
const embeddable = /^\/(modules\/|(embed\.js|release\.json)(\?|$))/;

/** No browser opens these as a page, so a page's headers would only add a kilobyte to each. */
const scriptOrStyle = /^\/modules\/[^?]*\.(js|css)$/;

export function contentSecurityPolicy(settings: ShopSettings, allowDevServers: boolean): string {
  const test = settings.PADDLE_ENVIRONMENT === 'live' ? '' : 'sandbox-';
  const own = ["'self'", originOf(settings.MODULES_URL), ...(allowDevServers ? devServers : [])];
  const extra = originOf(settings.EXTRA_SCRIPT_URL);
  const directives = {
    'default-src': ["'none'"],
    'script-src': [
      ...own,
      extra,
      'https://cdn.paddle.com',
      'https://public.profitwell.com',
      inlineScriptSource,
      noteLinkSource,
    ],
    // Pages carry their first styles inline, and Paddle.js styles its frame that way.
    'style-src': [...own, "'unsafe-inline'", `https://${test}cdn.paddle.com`],
    'img-src': [...own, 'data:', `https://${test}cdn.paddle.com`],
    'font-src': own,
    'connect-src': [
      ...own,
      ...(allowDevServers ? devSockets : []),
      'https://*.paddle.com',
      ...identityOrigins(settings),
      ...settings.CONNECT_ORIGINS,
    ],
    'frame-src': [extra, `https://${test}buy.paddle.com`],
    'form-action': ["'self'"],
    'base-uri': ["'none'"],
    'frame-ancestors': ["'none'"],
  };
  return Object.entries(directives)
    .map(([name, sources]) => [name, ...new Set(sources.filter(Boolean))].join(' '))
    .join('; ');
}

/** A shop that takes real money never runs code from a visitor's own computer. */
export function localPreviewPolicy(settings: ShopSettings): string | undefined {
  return settings.PADDLE_ENVIRONMENT === 'live' ? undefined : contentSecurityPolicy(settings, true);
}

export function addSecurityHeaders(
  app: FastifyInstance,
  settings: ShopSettings,
  allowDevServers: boolean,
): void {
  const pageHeaders = {
    'content-security-policy': contentSecurityPolicy(settings, allowDevServers),
    // Paddle opens PayPal in a window of its own.
    'cross-origin-opener-policy': 'same-origin-allow-popups',
    'permissions-policy': 'camera=(), geolocation=(), microphone=()',
    'referrer-policy': 'strict-origin',
    'x-frame-options': 'DENY',
  };
  const headers = {
    'x-content-type-options': 'nosniff',
    ...(settings.SHOP_URL.startsWith('https:') && {
      'strict-transport-security': 'max-age=31536000',
    }),
  };
  app.addHook('onRequest', (request, reply, done) => {
    const readers = embeddable.test(request.url) ? 'cross-origin' : 'same-origin';
    reply.headers(headers).header('cross-origin-resource-policy', readers);
    if (!scriptOrStyle.test(request.url)) reply.headers(pageHeaders);
    done();
  });
}

function identityOrigins(settings: ShopSettings): (string | undefined)[] {
  const { COGNITO_USER_POOL_ID: pool, COGNITO_DOMAIN: domain } = settings;
  const guestRegion = settings.COGNITO_IDENTITY_POOL_ID?.split(':')[0];
  return [
    settings.COGNITO_ENDPOINT ?? (pool && cognitoEndpoint(pool)),
    domain && `https://${domain}`,
    guestRegion && `https://cognito-identity.${guestRegion}.amazonaws.com`,
  ].map(originOf);
}

function originOf(url: string | undefined): string | undefined {
  return url && new URL(url).origin;
}
