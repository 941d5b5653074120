import cors from '@fastify/cors';
import type { FastifyInstance, FastifyRequest } from 'fastify';

declare module 'fastify' {
  interface FastifyContextConfig {
    /** Lets the pages of any site call the route. Otherwise only trusted sites can. */
    anyOrigin?: boolean;
  }
}

export async function allowOrigins(
  app: FastifyInstance,
  trustedFor: (request: FastifyRequest) => string[],
): Promise<void> {
  const open: { methods: string[]; path: RegExp }[] = [];
  app.addHook('onRoute', ({ method, url, config }) => {
    if (!config?.anyOrigin) return;
    const path = new RegExp(`^${url.replace(/:\w+/g, '[^/]+')}(\\?|$)`);
    open.push({ methods: [method].flat(), path });
  });

  // A preflight reaches no route of ours, so it is judged by the route that it asks about.
  function isOpen(request: FastifyRequest): boolean {
    if (request.method !== 'OPTIONS') return request.routeOptions.config.anyOrigin === true;
    const method = request.headers['access-control-request-method'] ?? '';
    return open.some(({ methods, path }) => methods.includes(method) && path.test(request.url));
  }

  await app.register(cors, {
    delegator: async (request: FastifyRequest) => ({
      origin: isOpen(request) ? '*' : trustedFor(request),
      methods: ['GET', 'POST', 'PUT', 'PATCH', 'DELETE'],
      allowedHeaders: ['authorization', 'content-type', 'idempotency-key', 'aerodeck-account'],
      exposedHeaders: ['retry-after', 'content-disposition'],
      maxAge: 7200,
      strictPreflight: false,
    }),
  });
}
