import {
  answerWith,
  cacheAnswers,
  logOnlyFailures,
  sendProblem,
} from '@aerodeck/federation/server';
import { paths, readChoices, type ShopData } from '@aerodeck/shared-domain/storefront';
import type { FastifyInstance } from 'fastify';
import type { ShopFolder } from '../shop-folder/shop-folder';
import { configurators } from './page-content';

const pictureHeaders = {
  // The address has a hash of the content.
  'cache-control': 'public, max-age=31536000, immutable',
  // An SVG that is opened by itself is a document of the shop's origin.
  'content-security-policy':
    "default-src 'none'; img-src data:; style-src 'unsafe-inline'; sandbox",
  'cross-origin-resource-policy': 'cross-origin',
  'access-control-allow-origin': '*',
};

export function addStorefrontRoutes(
  app: FastifyInstance,
  folder: ShopFolder,
  data: ShopData,
): void {
  const answerFor = cacheAnswers();

  app.get<{ Params: { file: string } }>(
    '/_shop/pictures/:file',
    logOnlyFailures,
    async (request, reply) => {
      const path = `/_shop/pictures/${request.params.file}`;
      const picture = folder.pictures.get(path);
      if (!picture) return sendProblem(reply, 404, 'There is no such picture.');
      const { type, bytes } = picture;
      const body = type.includes('svg')
        ? answerWith(reply, type, await answerFor(path, () => bytes))
        : bytes;
      reply.type(type).headers(pictureHeaders);
      return body;
    },
  );

  app.get<{ Querystring: { range?: string } }>(paths.continue, async (request, reply) => {
    const viewOf = configurators[request.query.range === 'trainer' ? 'trainer' : 'suite'];
    const { search, searchParams } = new URL(request.url, 'http://shop');
    const view = viewOf(data, readChoices(undefined, search));
    const next = new URL(view ? view.next || view.address : '/', 'http://shop');
    const referral = [...searchParams].filter(([name]) => /^(partner|code)$/i.test(name));
    for (const [name, text] of referral) next.searchParams.append(name, text);
    return reply.redirect(next.pathname + next.search, 303);
  });

  // Private pages say `noindex` themselves, which a crawler reads only if it may fetch them.
  app.get('/robots.txt', logOnlyFailures, async () =>
    [
      'User-agent: *',
      'Disallow: /api/',
      `Disallow: ${paths.continue}`,
      `Sitemap: ${data.settings.shopUrl}/sitemap.xml\n`,
    ].join('\n'),
  );
}
