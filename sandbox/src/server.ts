import { STATUS_CODES } from 'node:http';
import formbody from '@fastify/formbody';
import Fastify, { type FastifyError, type FastifyInstance } from 'fastify';
import { controlRoutes } from './control/control-routes';
import { guardRequest } from './guards';
import { html } from './pages/html';
import { sendPage } from './pages/layout';
import { pageRoutes } from './pages/page-routes';
import { Refusal, toRefusal } from './refusal';
import type { Services } from './services';

export async function createServer(
  services: Services,
  url: () => string,
): Promise<FastifyInstance> {
  const app = Fastify({ forceCloseConnections: true });

  app.addHook('onRequest', (request, reply, done) => {
    void reply.header('x-content-type-options', 'nosniff');
    guardRequest(request, services.shopUrl);
    done();
  });

  app.addHook('preHandler', services.demoOwner.awaitPresent);

  // Many clients name JSON as the type of a POST that has no body.
  const parseJson = app.getDefaultJsonParser('error', 'error');
  app.addContentTypeParser('application/json', { parseAs: 'string' }, (request, body, done) => {
    if (body.length === 0) done(null, undefined);
    else void parseJson(request, String(body), done);
  });
  await app.register(formbody);

  app.setNotFoundHandler(() => {
    throw new Refusal(404, 'not_found', 'The sandbox has nothing at this address.');
  });
  app.setErrorHandler<FastifyError>((error, request, reply) => {
    const { status, message: detail } = toRefusal(error);
    const title = STATUS_CODES[status] ?? 'Error';
    if (request.headers.accept?.includes('text/html')) {
      const body = html`<p class="notice error" role="alert">${detail}</p>`;
      return sendPage(reply.code(status), { title: 'That did not work', body });
    }
    return reply.code(status).type('application/problem+json').send({ title, status, detail });
  });

  await app.register(services.paddle.routes);
  await app.register(services.identity.routes);
  controlRoutes(app, services);
  pageRoutes(app, services, url);
  return app;
}
