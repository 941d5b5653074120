import type { FastifyInstance } from 'fastify';
import { descriptionPath } from '../format/description';
import { everyPath } from '../format/manifest';
import type { VersionName } from '../release/store';
import { scriptJson } from './html';
import { answerWith, cacheAnswers } from './prepared-answer';
import { renderPage } from './render-page';
import { logOnlyFailures } from './log-only-failures';
import { selectVersions } from './select-versions';
import { findRoute, publicRoutes, shellOf } from './routes';
import { describeRelease, describeVersion } from './selection';
import { sendProblem } from './send-problem';
import type { Site } from './site';

export function addPageRoutes(app: FastifyInstance, site: Site): void {
  // Keys come from the release, the route table and the content, never from a request's own text.
  const answerFor = cacheAnswers();

  app.get('/release.json', logOnlyFailures, async (request, reply) => {
    const selection = await selectVersions(site, request);
    const answer = await answerFor(selection.key, () =>
      JSON.stringify(describeRelease(selection, site.filesUrl)),
    );
    reply.header('access-control-allow-origin', '*');
    return answerWith(reply, 'application/json; charset=utf-8', answer);
  });

  app.get<{ Params: VersionName }>(
    `${descriptionPath}/:module/:version`,
    logOnlyFailures,
    async (request, reply) => {
      const build = await site.files.manifest(request.params);
      if (!build) return sendProblem(reply, 404, 'There is no such version.');
      // Not for ever, as the files are: the operator may move them to another address.
      reply.header('cache-control', 'public, max-age=3600');
      return describeVersion(build, site.filesUrl);
    },
  );

  // What the shop's own pages carry, for a host that runs on another site.
  app.get('/page-data.json', async (_request, reply) => {
    const answer = await answerFor('data', () => JSON.stringify(site.data));
    reply.header('access-control-allow-origin', '*');
    return answerWith(reply, 'application/json; charset=utf-8', answer);
  });

  const { content } = site;
  if (content) {
    app.get('/sitemap.xml', logOnlyFailures, async (request, reply) => {
      const selection = await selectVersions(site, request);
      const answer = await answerFor(`${selection.key} sitemap`, () =>
        content.sitemap(publicRoutes(site, selection)),
      );
      return answerWith(reply, 'application/xml; charset=utf-8', answer);
    });
  }

  app.get('/*', logOnlyFailures, async (request, reply) => {
    const [path = '/'] = request.url.split('?', 1);
    const selection = await selectVersions(site, request, reply);
    const { shell, host } = shellOf(site, selection);

    const fixed = host.fixedPaths[path];
    if (fixed) {
      const answer = await answerFor(`${shell.version} ${path}`, async () => {
        const script = (await site.files.read(shell, fixed)).toString();
        return `{const siteConstants=${scriptJson(content?.constants ?? {})};${script}\n}`;
      });
      const body = answerWith(reply, 'text/javascript; charset=utf-8', answer);
      reply.removeHeader('set-cookie').headers({
        'access-control-allow-origin': '*',
        'cache-control': `${selection.preview ? 'private' : 'public'}, max-age=300, no-transform`,
      });
      return body;
    }

    const found = findRoute(site, selection, path);
    const page = found && content?.pageAt(found, request.url);
    const route = page === 'missing' ? undefined : found;
    const own = page === 'missing' ? undefined : page;
    const plainPath = path.length > 1 && path.endsWith('/') ? path.slice(0, -1) : path;
    const fragment = selection.modules
      .get(route?.module ?? '')
      ?.build.prerendered.find(
        (one) =>
          one.expose === route?.page &&
          (one.path === plainPath || (one.path === everyPath && own?.values)),
      )?.file;
    const key = `${selection.key} page ${route?.pattern} ${fragment} ${own?.key}`;
    const write = (): Promise<string> =>
      renderPage(site, { selection, shell, host, route, fragment, content: own });
    // Queries make more pages than are kept, so those must be cheap to write again.
    const answer = await answerFor(key, write, path === request.url ? 'best' : 'quick');
    return answerWith(reply.code(route ? 200 : 404), 'text/html; charset=utf-8', answer);
  });
}
