import { z } from 'zod';
import { route, type Routes } from '../feature';
import { backlogLists, listNames, readList } from './backlog';
import { inboxSchema, readInbox } from './read-inbox';

export const backlogRoutes: Routes = (app, shop) => {
  for (const name of listNames) {
    route(app, `GET /api/admin/${name}`, {
      who: 'owner',
      summary: backlogLists[name].summary,
      querystring: z.object({ limit: z.coerce.number().int().min(1).max(5000).default(500) }),
      answer: z.object({
        items: z.array(z.record(z.string(), z.unknown())),
        more: z.boolean(),
      }),
      handler: async ({ query: { limit } }) => {
        const rows = await readList(shop.db, name, limit + 1);
        return { items: rows.slice(0, limit), more: rows.length > limit };
      },
    });
  }

  route(app, 'GET /api/admin/inbox', {
    who: 'owner',
    summary: 'The lists that hold anything, with the first items of each and their customers',
    querystring: z.object({ limit: z.coerce.number().int().min(1).max(100).default(25) }),
    answer: inboxSchema,
    handler: ({ query }) => readInbox(shop.db, query.limit),
  });
};
