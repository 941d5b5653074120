import type { FastifyInstance, FastifyReply } from 'fastify';
import type { BuildManifest } from '../format/manifest';
import { contentTypeOf, immutable } from '../release/content-type';
import { chooseEncoding, suffixes } from './encodings';
import { logOnlyFailures } from './log-only-failures';
import type { Site } from './site';
import { sendProblem } from './send-problem';

interface FileParams {
  module: string;
  version: string;
  file: string;
}

/** Serves any published version, so that a tab outlives the release that it was opened with. */
export function addFileRoutes(app: FastifyInstance, site: Site): void {
  const path = '/modules/:module/:version/:file';
  app.get<{ Params: FileParams }>(path, logOnlyFailures, async (request, reply) => {
    const { file, ...name } = request.params;
    reply.header('access-control-allow-origin', '*');
    try {
      // Only a name that a manifest lists ever reaches the store.
      const build = await site.files.manifest(name);
      if (build && Object.hasOwn(build.files, file))
        return await sendFile(site, reply, build, file);
      return sendProblem(reply, 404, 'There is no such file.');
    } catch (error) {
      request.log.error({ err: error }, 'A file could not be read from the release store');
      return sendProblem(reply, 503, 'The file is not available at the moment.');
    }
  });
}

async function sendFile(
  site: Site,
  reply: FastifyReply,
  build: BuildManifest,
  file: string,
): Promise<FastifyReply> {
  const wanted = chooseEncoding(reply.request);
  const encoding =
    wanted && Object.hasOwn(build.files, file + suffixes[wanted]) ? wanted : undefined;
  const bytes = await site.files.read(build, encoding ? file + suffixes[encoding] : file);
  return reply
    .headers({
      'content-type': contentTypeOf(file),
      'cache-control': immutable,
      'access-control-allow-origin': '*',
      vary: 'accept-encoding',
      ...(encoding && { 'content-encoding': encoding }),
    })
    .send(bytes);
}
