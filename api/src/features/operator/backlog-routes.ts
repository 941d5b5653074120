import { z } from 'zod';
import type { Routes } from '../feature';
import { backlogLists } from './backlog';

export const backlogRoutes: Routes = (app, shop) => {
  for (const [name, list] of Object.entries(backlogLists)) {
    app.get(
      `/api/admin/${name}`,
      {
        schema: {
          summary: list.summary,
          querystring: z.object({ limit: z.coerce.number().int().min(1).max(5000).default(500) }),
          response: {
            200: z.object({
              items: z.array(z.record(z.string(), z.unknown())),
              more: z.boolean(),
            }),
          },
        },
      },
      async ({ query: { limit } }) => {
        const rows = await list.read(shop.db, limit + 1);
        return { items: rows.slice(0, limit), more: rows.length > limit };
      },
    );
  }
};
