import type { FastifyInstance } from 'fastify';
import { leavePreviewPath, previewPath, readPreviewToken } from '../release/preview-token';
import { sendProblem } from './send-problem';
import { previewCookie, setCookie } from './select-versions';
import type { Site } from './site';

export function addPreviewRoutes(app: FastifyInstance, site: Site): void {
  app.get<{ Querystring: { token?: unknown } }>(previewPath, async (request, reply) => {
    const token = String(request.query.token);
    const preview = site.secret ? readPreviewToken(token, site.secret) : undefined;
    if (!preview)
      return sendProblem(
        reply,
        403,
        'This preview link has expired or is not valid. Ask for a new one.',
      );
    if (preview.local && !site.localPolicy) {
      return sendProblem(reply, 403, 'A live shop runs no local module. Publish it to preview it.');
    }
    if (!preview.local && !(await site.files.manifest(preview))) {
      return sendProblem(reply, 404, 'The version that this link shows is no longer in the store.');
    }
    setCookie(reply, previewCookie, token, Math.ceil((preview.expires - Date.now()) / 1000));
    return reply.header('cache-control', 'no-store').redirect(preview.path);
  });

  app.get(leavePreviewPath, (_request, reply) => {
    setCookie(reply, previewCookie, '', 0);
    return reply.header('cache-control', 'no-store').redirect('/');
  });
}
