import { z } from 'zod';
import { requireModule } from '../../domain/tokens/caller';
import { route, type Routes } from '../feature';
import { countModuleLoads } from './module-loads';

const name = z.string().regex(/^[\w.+-]{1,80}$/);

export const moduleLoadRoutes: Routes = (app, shop) => {
  route(app, 'GET /api/admin/module-loads', {
    who: 'team',
    summary: 'How many visitors tried a version of a module, and for how many it failed',
    querystring: z.object({ module: name, version: name, since: z.iso.datetime().optional() }),
    answer: z.object({ visitors: z.int(), failures: z.int() }),
    handler({ caller, query }) {
      requireModule(caller, query.module);
      const since = new Date(Math.max(0, Date.parse(query.since ?? '') || 0));
      return countModuleLoads(shop.db, query, since);
    },
  });
};
