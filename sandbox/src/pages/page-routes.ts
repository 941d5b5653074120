import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import { definePaddle } from '../paddle/checkout/paddle-js.browser';
import type { Services } from '../services';
import { drawBanner } from './banner.browser';
import { browserScript } from './browser-script';
import { inboxPage } from './inbox-page';
import { sendPage } from './layout';
import { keepMailFresh } from './live-mail.browser';
import { overviewPage } from './overview-page';
import { paymentsPage } from './payments-page';
import { stylesheet } from './stylesheet';

export function pageRoutes(app: FastifyInstance, services: Services, url: () => string): void {
  const script = '/live-mail.js';

  app.get('/', (_request, reply) =>
    sendPage(reply, { title: 'Overview', body: overviewPage(services), script }),
  );

  app.get('/inbox', ({ query }, reply) => {
    const { to } = z.object({ to: z.string().trim().default('') }).parse(query);
    const body = inboxPage(services.inbox.list(to), to, services.shopUrl);
    return sendPage(reply, { title: 'Inbox', body, script });
  });

  app.get<{ Params: { id: string } }>('/inbox/:id', ({ params: { id } }, reply) => {
    const mail = services.inbox.list().find((one) => one.id === id);
    // As in a mail program, it runs no script and loads nothing.
    const policy = "sandbox allow-top-navigation; default-src 'none'; style-src 'unsafe-inline'";
    if (!mail?.html) return reply.callNotFound();
    return reply
      .type('text/html; charset=utf-8')
      .header('content-security-policy', policy)
      .send(mail.html);
  });

  app.get('/payments', (_request, reply) =>
    sendPage(reply, { title: 'Payments', body: paymentsPage(services.paddle) }),
  );

  app.get('/sandbox.css', (_request, reply) => reply.type('text/css').send(stylesheet));

  app.get(script, (_request, reply) =>
    reply.type('text/javascript').send(browserScript(keepMailFresh)),
  );

  app.get('/sandbox.js', (_request, reply) => {
    const parts = [
      browserScript(definePaddle, url()),
      browserScript(drawBanner, url()),
      services.identity.browserScript(),
    ];
    return reply
      .type('text/javascript; charset=utf-8')
      .header('access-control-allow-origin', '*')
      .send(parts.join('\n'));
  });
}
