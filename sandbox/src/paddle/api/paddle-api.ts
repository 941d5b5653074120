import { randomUUID } from 'node:crypto';
import type { FastifyError, FastifyPluginCallback } from 'fastify';
import type { Faults } from '../../faults';
import { Refusal, toRefusal } from '../../refusal';
import type { Billing } from '../billing/billing';
import { day } from '../billing/clock';
import { eventView } from '../webhooks/webhooks';
import { accountRoutes, type AccountOptions } from './account-routes';
import { answerPage } from './answers';
import { catalogueRoutes } from './catalogue-routes';
import { checkKey } from './check-key';
import { customerRoutes } from './customer-routes';
import { injectFaults } from './inject-faults';
import { subscriptionRoutes } from './subscription-routes';
import { transactionRoutes } from './transaction-routes';

const eventsKeptFor = 90 * day;

/** One call to Paddle's API. The URL is relative to the API's address. */
export interface PaddleCall {
  method: string;
  url: string;
  body: unknown;
  status: number;
  reply: unknown;
}

interface ApiOptions {
  billing: Billing;
  seller: AccountOptions;
  fault: Faults['paddle'];
  invoiceUrl(transactionId: string): string;
  onCall(call: PaddleCall): void;
}

export function paddleApi({
  billing,
  seller,
  fault,
  invoiceUrl,
  onCall,
}: ApiOptions): FastifyPluginCallback {
  return (app, _options, done) => {
    app.addHook('preValidation', async (request) => void checkKey(billing.account, request));
    injectFaults(app, fault);
    app.addHook('preSerialization', ({ method, url, body }, { statusCode }, reply, next) => {
      onCall({ method, url: url.slice(app.prefix.length), body, status: statusCode, reply });
      next(null, reply);
    });

    app.setNotFoundHandler(({ method, url }) => {
      throw new Refusal(404, 'invalid_url', `The sandbox's Paddle has no ${method} ${url}.`);
    });
    app.setErrorHandler<FastifyError>((thrown, _request, reply) => {
      const { status, code, message, fields } = toRefusal(thrown);
      const error = {
        type: code === 'too_many_requests' || status >= 500 ? 'api_error' : 'request_error',
        code,
        detail: message,
        documentation_url: 'https://developer.paddle.com/errors',
        ...(fields && { errors: fields }),
      };
      return reply.code(status).send({ error, meta: { request_id: randomUUID() } });
    });

    accountRoutes(app, billing.account, seller);
    catalogueRoutes(app, billing);
    customerRoutes(app, billing);
    transactionRoutes(app, billing, invoiceUrl);
    subscriptionRoutes(app, billing);
    app.get('/events', (request) => {
      const oldest = new Date(billing.clock.now().getTime() - eventsKeptFor).toISOString();
      return answerPage(request, {
        rows: billing.events.all().filter(({ occurred_at }) => occurred_at >= oldest),
        filters: ['event_type'],
        view: eventView,
      });
    });
    done();
  };
}
