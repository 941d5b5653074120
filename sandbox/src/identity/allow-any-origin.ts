import type { FastifyInstance } from 'fastify';

/** Like Cognito, lets a page on any site call the plugin's routes and post to this path. */
export function allowAnyOrigin(app: FastifyInstance, path: string): void {
  app.addHook('onRequest', async (_request, reply) => {
    reply.header('access-control-allow-origin', '*');
    reply.header('access-control-expose-headers', 'x-amzn-errortype');
  });
  app.options(path, (request, reply) =>
    reply
      .code(204)
      .header('access-control-allow-methods', 'POST')
      .header(
        'access-control-allow-headers',
        request.headers['access-control-request-headers'] ?? '',
      )
      .header('access-control-max-age', '7200')
      .send(),
  );
}
