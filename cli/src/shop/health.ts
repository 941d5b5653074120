import { setTimeout as sleep } from 'node:timers/promises';
import { readAlarms, type Alarm, type Database } from '@aerodeck/api';
import { sendProblem } from '@aerodeck/federation/server';
import type { FastifyInstance, FastifyReply } from 'fastify';

const pingLimitMs = 2000;
const alarmsLimitMs = 500;
const alarmsKeptMs = 2000;

/**
 * `/healthz` says that the process lives, and `/readyz` that it reaches the database. Alarms are
 * only listed: they hold for every replica, and a balancer left with none would stop activations too.
 */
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

  let latest: { alarms: Promise<Alarm[]>; at: number } | undefined;
  function currentAlarms(): Promise<Alarm[]> {
    if (!latest || performance.now() - latest.at > alarmsKeptMs) {
      const read = readAlarms(database.db).catch(() => []);
      const alarms = Promise.race([read, sleep(alarmsLimitMs, [], { ref: false })]);
      latest = { alarms, at: performance.now() };
    }
    return latest.alarms;
  }

  // Anyone may ask, so an alarm's words stay out.
  const sendOk = (reply: FastifyReply, alarms: Alarm[] = []): FastifyReply =>
    reply.header('cache-control', 'no-store').send({
      status: 'ok',
      ...(alarms.length > 0 && { alarms: alarms.map(({ code, job }) => ({ code, job })) }),
    });

  app.get('/healthz', async (_request, reply) => sendOk(reply));
  app.get('/readyz', async (_request, reply) =>
    (await databaseAnswers())
      ? sendOk(reply, await currentAlarms())
      : sendProblem(reply.header('retry-after', 5), 503, 'The database does not answer.'),
  );
}
