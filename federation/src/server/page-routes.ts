import type { FastifyInstance } from 'fastify';
import { firstSegment } from '../format/additions';
import { descriptionPath } from '../format/description';
import type { HostManifest, Route } from '../format/manifest';
import { matchRoute } from '../format/match-route';
import { titleIn } from '../format/title-in';
import type { VersionName } from '../release/store';
import { sendFile } from './file-routes';
import { answerWith, cacheAnswers } from './prepared-answer';
import { renderPage } from './render-page';
import { logOnlyFailures } from './log-only-failures';
import { selectVersions } from './select-versions';
import { additionsOf, describeRelease, describeVersion, type Selection } from './selection';
import { sendProblem } from './send-problem';
import type { Site } from './site';

export function addPageRoutes(app: FastifyInstance, site: Site): void {
  // Keys come from the release and the route table, never from a request's own text.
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

  app.get('/*', logOnlyFailures, async (request, reply) => {
    const [path = '/'] = request.url.split('?', 1);
    const selection = await selectVersions(site, request, reply);
    const shell = [...selection.modules.values()].find(({ build }) => build.host)?.build;
    const host = shell?.host;
    if (!shell || !host) throw new Error('The live release has no shell.');

    const fixed = host.fixedPaths[path];
    if (fixed) {
      reply.removeHeader('set-cookie');
      return sendFile(
        site,
        reply,
        shell,
        fixed,
        `${selection.preview ? 'private' : 'public'}, max-age=300, no-transform`,
      );
    }

    const route = matchRoute(host.routes, path) ?? addedRoute(selection, host, path);
    const plainPath = path.length > 1 && path.endsWith('/') ? path.slice(0, -1) : path;
    const fragment = selection.modules
      .get(route?.module ?? '')
      ?.build.prerendered.find(
        (page) => page.path === plainPath && page.expose === route?.page,
      )?.file;
    const answer = await answerFor(`${selection.key} page ${route?.pattern} ${fragment}`, () =>
      renderPage(site, { selection, shell, host, route, fragment }),
    );
    return answerWith(reply.code(route ? 200 : 404), 'text/html; charset=utf-8', answer);
  });
}

/** A live module gets the paths below its own name. */
function addedRoute(selection: Selection, host: HostManifest, path: string): Route | undefined {
  const module = firstSegment(path);
  const page = matchRoute(additionsOf(selection, module)?.pages ?? [], path);
  return page && { ...page, module, title: titleIn(host.siteName, page.title) };
}
