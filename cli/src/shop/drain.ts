import type { ServerResponse } from 'node:http';
import type { FastifyInstance } from 'fastify';

const drainLimitMs = 15_000;

/**
 * Returns the function that stops listening, lets the open requests finish, and then hangs up.
 * Closing alone would wait for every connection that a browser or a proxy keeps in reserve.
 */
export function prepareToDrain(app: FastifyInstance): () => Promise<void> {
  let open = 0;
  let isDraining = false;
  const hangUp = (): void => app.server.closeAllConnections();

  function finished(): void {
    open -= 1;
    if (isDraining && open === 0) hangUp();
  }

  app.server.prependListener('request', (_request, response: ServerResponse) => {
    open += 1;
    response.on('close', finished);
  });

  return async () => {
    app.server.close();
    isDraining = true;
    app.log.info({ requests: open }, 'draining');
    if (open === 0) hangUp();
    const limit = setTimeout(hangUp, drainLimitMs);
    await app.close().finally(() => clearTimeout(limit));
  };
}
