import { alarmCodes, readAlarms, readBacklog, type Database } from '@aerodeck/api';
import Fastify, { type FastifyInstance } from 'fastify';
import { collectDefaultMetrics, Counter, Gauge, Histogram, Registry } from 'prom-client';
import { routeOf } from './create-server';

export interface Metrics {
  /** Has `/metrics` alone, and is meant for a port that the public cannot reach. */
  server: FastifyInstance;
  countModuleLoad(report: { module: string; version: string; failed: boolean }): void;
}

export function collectMetrics(app: FastifyInstance, database: Database): Metrics {
  const registry = new Registry();
  const registers = [registry];
  collectDefaultMetrics({ register: registry });

  const requests = new Histogram({
    name: 'aerodeck_request_duration_seconds',
    help: 'Requests that this replica answered',
    labelNames: ['method', 'route', 'status'],
    registers,
  });
  app.addHook('onResponse', (request, reply, done) => {
    const labels = { method: request.method, route: routeOf(request), status: reply.statusCode };
    requests.observe(labels, reply.elapsedTime / 1000);
    done();
  });

  const moduleLoads = new Counter({
    name: 'aerodeck_module_loads_total',
    help: 'Loads of a module that browsers reported to this replica',
    labelNames: ['module', 'version', 'result'],
    registers,
  });
  const databaseUp = new Gauge({
    name: 'aerodeck_database_up',
    help: 'Whether the database answered',
    registers,
  });
  const backlog = new Gauge({
    name: 'aerodeck_backlog',
    help: 'Paddle events not applied and mail not sent, in the whole shop',
    labelNames: ['queue', 'state'],
    registers,
  });
  const alarms = new Gauge({
    name: 'aerodeck_alarms',
    help: 'Stalled jobs and faults of the API key at Paddle, in the whole shop',
    labelNames: ['code', 'job_name'],
    registers,
  });

  const server = Fastify({ forceCloseConnections: true });
  server.get('/metrics', async (_request, reply) => {
    const queues = await readBacklog(database).catch(() => undefined);
    const raised = queues && (await readAlarms(database.db).catch(() => undefined));
    databaseUp.set(raised ? 1 : 0);
    alarms.reset();
    for (const code of raised ? alarmCodes : []) alarms.set({ code, job_name: '' }, 0);
    for (const { code, job } of raised ?? []) alarms.inc({ code, job_name: job ?? '' });
    backlog.reset();
    for (const [queue, counts] of Object.entries(queues ?? {})) {
      for (const [state, count] of Object.entries(counts)) backlog.set({ queue, state }, count);
    }
    return reply.type(registry.contentType).send(await registry.metrics());
  });

  return {
    server,
    countModuleLoad: ({ module, version, failed }) =>
      moduleLoads.inc({ module, version, result: failed ? 'failed' : 'loaded' }),
  };
}
