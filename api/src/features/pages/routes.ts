import { z } from 'zod';
import { notFound } from '../../platform/http/problem';
import { route, type Routes } from '../feature';

export const pageRoutes: Routes = (app, _, { pages }) => {
  route(app, 'GET /api/pages/:name', {
    who: 'anyone',
    config: { anyOrigin: true },
    summary: 'A page of the shop folder, such as terms',
    params: z.object({ name: z.string() }),
    answer: z.object({
      name: z.string(),
      title: z.string(),
      html: z.string().describe('The body, without the title'),
    }),
    handler: async ({ params }) => {
      const page = pages?.get(params.name.toLowerCase());
      if (!page) throw notFound('page');
      return page;
    },
  });
};
