import { setTimeout as sleep } from 'node:timers/promises';
import type { Database } from '@aerodeck/api';
import { sendProblem } from '@aerodeck/federation/server';
import type { FastifyInstance, FastifyReply } from 'fastify';

const pingLimitMs = 2000;

/** `/healthz` says that the process lives, and `/readyz` that it can take an order. */
export function addHealthRoutes(app: FastifyInstance, database: Database): void {
  // However many ask at once, the database is asked once.
  let ping: Promise<boolean> | undefined;
  const databaseAnswers = (): Promise<boolean> =>
    (ping ??= Promise.race([
      database.ping().then(
        () => true,
        () => false,
      ),
      sleep(pingLimitMs, false, { ref: false }),
    ]).finally(() => (ping = undefined)));

  const sendOk = (reply: FastifyReply): FastifyReply =>
    reply.header('cache-control', 'no-store').send({ status: 'ok' });

  app.get('/healthz', async (_request, reply) => sendOk(reply));
  app.get('/readyz', async (_request, reply) =>
    (await databaseAnswers())
      ? sendOk(reply)
      : sendProblem(reply, 503, 'The database does not answer.'),
  );
}
