import type { FastifyInstance } from 'fastify';
import { z } from 'zod';

/** A number, or the text that a form sends for one. */
export function numeric(schema: z.ZodType<number>): z.ZodType<number> {
  return z.preprocess(
    (value) => (typeof value === 'string' && value.trim() ? Number(value) : value),
    schema,
  );
}

/**
 * A `POST` under `/control` that serves programs and the sandbox's own forms alike. A program gets
 * the action's result as JSON, and a browser is sent on to `page`.
 */
export function controlRoute(
  app: FastifyInstance,
  path: string,
  page: string,
  action: (body: unknown, id: string) => object | Promise<object>,
): void {
  app.post<{ Params: { id?: string } }>(`/control${path}`, async (request, reply) => {
    const result = await action(request.body ?? {}, request.params.id ?? '');
    return request.headers.accept?.includes('text/html') ? reply.redirect(page, 303) : result;
  });
}
