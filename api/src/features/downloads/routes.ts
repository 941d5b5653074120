import { z } from 'zod';
import { downloadPage } from '../../domain/downloads/links';
import { isUserOf } from '../../domain/licences/users';
import { sendFile } from '../../platform/files/send-file';
import { notFound, ProblemError } from '../../platform/http/problem';
import { idSchema } from '../../platform/http/schemas';
import { route, type Routes } from '../feature';
import { listVersions } from './list-versions';
import { deadLink, findLicence, openFileLink, openPass, refuseBarred } from './open-link';
import { passSchema, versionListSchema } from './schemas';

const redirect = (to: string): object => ({ 302: z.undefined().describe(`To ${to}`) });

export const downloadRoutes: Routes = (app, shop) => {
  route(app, 'GET /api/licences/:id/versions', {
    who: 'customer',
    access: 'instructor',
    summary: 'The versions of a licence’s software, with links to those that it covers',
    params: z.object({ id: idSchema }),
    answer: versionListSchema,
    async handler(request) {
      const licence = await findLicence(shop, request.params.id);
      if (!licence || !isUserOf(licence, request)) throw notFound('licence');
      return listVersions(shop, licence);
    },
  });

  route(app, 'POST /api/downloads/versions', {
    who: 'anyone',
    summary: 'The same list for whoever has the link in a licence’s mail',
    body: z.object({ pass: passSchema }),
    answer: versionListSchema,
    async handler({ body }) {
      const licence = await openPass(shop, body.pass);
      if (!licence) throw deadLink();
      return listVersions(shop, licence);
    },
  });

  route(app, 'GET /api/downloads/newest/:pass', {
    who: 'anyone',
    summary: 'The newest version that a licence covers. Its `download.url` leads here',
    params: z.object({ pass: passSchema }),
    response: redirect('the file, or for a browser to a page that says why there is none'),
    async handler({ params: { pass }, headers }, reply) {
      const licence = await openPass(shop, pass);
      const list = licence && (await listVersions(shop, licence));
      const file = list?.versions.find(({ url }) => url)?.url;
      if (file) return reply.redirect(file);
      if (headers.accept?.includes('text/html')) return reply.redirect(downloadPage(shop, pass));
      if (!list) throw deadLink();
      if (list.barred) throw refuseBarred(list.barred);
      throw new ProblemError(403, 'not-covered', 'This licence covers no version.');
    },
  });

  route(app, 'GET /api/downloads/files/:id', {
    who: 'anyone',
    summary: 'A version’s file, or a Range of it, by a signed link',
    params: z.object({ id: z.string().max(100) }),
    querystring: z.object({
      licence: z.string().max(100),
      expires: z.coerce.number().int(),
      signature: z.string().max(100),
    }),
    response: {
      200: { content: { 'application/octet-stream': { schema: z.string() } } },
      ...redirect('the store, where that is S3'),
    },
    async handler({ params, query }, reply) {
      const { version, secondsLeft } = await openFileLink(shop, params.id, query);
      return sendFile(reply, shop.files, version, secondsLeft);
    },
  });
};
