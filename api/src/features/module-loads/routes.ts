import { z } from 'zod';
import { requireModule } from '../../domain/tokens/caller';
import { route, type Routes } from '../feature';
import { listModuleErrors, moduleErrorSchema } from './module-errors';
import { countModuleLoads, countUnharmed } from './module-loads';

const name = z.string().regex(/^[\w.+-]{1,80}$/);

export const moduleLoadRoutes: Routes = (app, { db }) => {
  route(app, 'GET /api/admin/module-loads', {
    who: 'team',
    summary: 'How many visitors tried a version of a module, and for how many it failed',
    querystring: z.object({
      module: name,
      version: name,
      since: z.iso.datetime().optional(),
      by: z
        .enum(['visitor', 'network'])
        .optional()
        .describe('With `network`, all visitors at one address count as one, as for a canary'),
    }),
    answer: z.object({
      visitors: z.int(),
      failures: z.int(),
      unharmed: z
        .int()
        .optional()
        .describe('With `network`, the visitors at addresses with no failure'),
      commonestError: z.string().optional(),
    }),
    async handler({ caller, query: { module, version, by = 'visitor', ...query } }) {
      requireModule(caller, module);
      const since = new Date(Math.max(0, Date.parse(query.since ?? '') || 0));
      const counts = await countModuleLoads(db, { module, version }, since, by);
      const [commonest] = await listModuleErrors(db, { module, version }, since);
      const unharmed =
        by === 'network' ? await countUnharmed(db, { module, version }, since) : undefined;
      return { ...counts, unharmed, commonestError: commonest?.message };
    },
  });

  route(app, 'GET /api/admin/module-errors', {
    who: 'team',
    summary: 'The errors that a module threw in browsers in the last eight days, commonest first',
    querystring: z.object({ module: name }),
    answer: z.object({ errors: z.array(moduleErrorSchema) }),
    async handler({ caller, query: { module } }) {
      requireModule(caller, module);
      return { errors: await listModuleErrors(db, { module }) };
    },
  });
};
