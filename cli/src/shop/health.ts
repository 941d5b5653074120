import { setTimeout as sleep } from 'node:timers/promises';
import type { FastifyInstance } from 'fastify';

const pingLimitMs = 2000;

/** `/healthz` says that the process lives, and `/readyz` that it can take an order. */
export function addHealthRoutes(
  app: FastifyInstance,
  database: { ping(): Promise<unknown> },
): void {
  // However many ask at once, the database is asked once.
  let ping: Promise<boolean> | undefined;
  const answers = (): Promise<boolean> =>
    (ping ??= Promise.race([
      database.ping().then(
        (result) => result !== false,
        () => false,
      ),
      sleep(pingLimitMs, false, { ref: false }),
    ]).finally(() => (ping = undefined)));

  app.get('/healthz', (_request, reply) =>
    reply.header('cache-control', 'no-store').send({ status: 'ok' }),
  );

  app.get('/readyz', async (_request, reply) => {
    reply.header('cache-control', 'no-store');
    if (await answers()) return { status: 'ok' };
    return reply.code(503).type('application/problem+json').send({
      title: 'Service Unavailable',
      status: 503,
      detail: 'The database does not answer.',
    });
  });
}
