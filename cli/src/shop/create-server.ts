import { randomUUID } from 'node:crypto';
import Fastify, { type FastifyInstance } from 'fastify';
import type { Settings } from '../settings/schema';

const probes = new Set(['/healthz', '/readyz']);

export function createServer(settings: Settings): FastifyInstance {
  const app = Fastify({
    logger: { level: settings.LOG_LEVEL ?? 'info' },
    disableRequestLogging: true,
    genReqId: () => randomUUID(),
    trustProxy: settings.TRUSTED_PROXIES.length > 0 && settings.TRUSTED_PROXIES,
    return503OnClosing: false,
  });

  // The route's pattern is logged, never the address: a path or a query may hold a key or a token.
  app.addHook('onResponse', (request, reply, done) => {
    const route = request.routeOptions.url ?? 'none';
    const entry = {
      method: request.method,
      route,
      status: reply.statusCode,
      ms: Math.round(reply.elapsedTime),
    };
    request.log[probes.has(route) ? 'debug' : 'info'](entry, 'request');
    done();
  });
  return app;
}
