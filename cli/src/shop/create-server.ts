import { randomUUID } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import { isWellFormed, sendProblem } from '@aerodeck/federation/server';
import Fastify, {
  LogController,
  type FastifyError,
  type FastifyInstance,
  type FastifyReply,
  type FastifyRequest,
} from 'fastify';
import type { Settings } from '../settings/schema';

const probes = new Set(['/healthz', '/readyz']);
/** A path that no route table has. */
const unknownPage = '/%20';

/** A line for these would say no more than the metrics do, and there are very many. */
function isUnremarkable(request: FastifyRequest, status: number): boolean {
  const { url = '', config } = request.routeOptions;
  return probes.has(url) || (status < 400 && config.logOnlyFailures === true);
}

/** The route's pattern, for logs and metrics. An address itself may hold a key or a token. */
export function routeOf(request: FastifyRequest): string {
  return request.routeOptions.url ?? 'none';
}

export function createServer(settings: Settings): FastifyInstance {
  const app = Fastify({
    logger: {
      level: settings.LOG_LEVEL ?? 'info',
      formatters: { level: (level) => ({ level }) },
      serializers: {
        // An error's other fields may hold a row of the database.
        err: ({ name, message, stack = '' }) => ({ type: name, message, stack }),
      },
    },
    logController: new LogController({ disableRequestLogging: true }),
    genReqId: () => randomUUID(),
    trustProxy: settings.TRUSTED_PROXIES.length > 0 && settings.TRUSTED_PROXIES,
    requestTimeout: 120_000,
    return503OnClosing: false,
    rewriteUrl: sendMalformedToErrorPage,
    frameworkErrors: answerError,
  });
  app.setErrorHandler(answerError);

  app.addHook('onResponse', (request, reply, done) => {
    const entry = {
      method: request.method,
      route: routeOf(request),
      status: reply.statusCode,
      ms: Math.round(reply.elapsedTime),
    };
    request.log[isUnremarkable(request, entry.status) ? 'debug' : 'info'](entry, 'request');
    done();
  });
  return app;
}

/** The router refuses a malformed path with problem details, which suit a program, not a shopper. */
function sendMalformedToErrorPage({ url = '/' }: IncomingMessage): string {
  const [path = ''] = url.split('?', 1);
  return isWellFormed(path) || /^\/(api|modules)\//.test(path) ? url : unknownPage;
}

function answerError(error: FastifyError, request: FastifyRequest, reply: FastifyReply): void {
  const status = error.statusCode ?? 500;
  const isOurs = status >= 500;
  if (isOurs) request.log.error({ err: error }, 'A request failed');
  const detail = isOurs
    ? 'Something went wrong on our side. Please try again.'
    : 'The shop could not read the request.';
  sendProblem(reply, status, detail);
}
