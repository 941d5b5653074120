import { createHash } from 'node:crypto';
import { z } from 'zod';
import { catalogueSchema } from '../../domain/catalogue/catalogue-schema';
import { quoteLines } from '../../domain/catalogue/quote-lines';
import { linesSchema, quoteSchema } from '../../domain/catalogue/quote-schemas';
import { unfitBuilds } from '../../domain/catalogue/unfit-builds';
import { offerCode, quoteWithOffer } from '../../domain/codes/offer-code';
import { codeFields } from '../../domain/codes/schemas';
import { route, type Routes } from '../feature';

export const catalogueRoutes: Routes = (app, shop) => {
  const json = JSON.stringify(shop.catalogue);
  const etag = `"${createHash('sha256').update(json).digest('base64url')}"`;
  const unfit = unfitBuilds(shop.catalogue, shop.brand);

  route(app, 'GET /api/products', {
    who: 'anyone',
    config: { anyOrigin: true, rateLimit: false },
    summary: 'The catalogue',
    ...(unfit.length > 0 && { 'x-unfit-builds': unfit }),
    response: { 200: catalogueSchema, 304: z.undefined() },
    serializerCompiler: () => () => json,
    handler: async (request, reply) => {
      reply.headers({ etag, 'cache-control': 'public, no-cache' });
      if (request.headers['if-none-match']?.includes(etag)) return reply.code(304).send();
      return shop.catalogue;
    },
  });

  route(app, 'POST /api/quotes', {
    who: 'anyone',
    config: { anyOrigin: true, takesCode: true },
    summary: 'Price the lines of one payment',
    body: z.object({ lines: linesSchema, ...codeFields }),
    answer: quoteSchema,
    handler: async ({ body }) => {
      const quote = await quoteLines(shop, body.lines);
      return body.code ? quoteWithOffer(quote, await offerCode(shop, body, quote)) : quote;
    },
  });
};
