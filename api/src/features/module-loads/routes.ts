import { z } from 'zod';
import type { Routes } from '../feature';
import { countModuleLoads } from './module-loads';

const name = z.string().regex(/^[\w.+-]{1,80}$/);

export const moduleLoadRoutes: Routes = (app, shop) => {
  app.get(
    '/api/admin/module-loads',
    {
      schema: {
        summary: 'How many visitors tried a version of a module, and for how many it failed',
        querystring: z.object({ module: name, version: name, since: z.iso.datetime().optional() }),
        response: { 200: z.object({ visitors: z.int(), failures: z.int() }) },
      },
    },
    ({ query }) =>
      countModuleLoads(shop.db, query, new Date(Math.max(0, Date.parse(query.since ?? '') || 0))),
  );
};
