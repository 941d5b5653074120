import { moduleName } from '@aerodeck/federation/release';
import { z } from 'zod';
import { createToken, listTokens, revokeToken, type Token } from '../../domain/tokens/tokens';
import { conflict, notFound } from '../../platform/http/problem';
import { plainTextSchema, timeSchema } from '../../platform/http/schemas';
import { route, type Routes } from '../feature';

/** Spelt like a module, so that no two names look alike in the history. */
const nameSchema = moduleName.refine(
  (name) => !['operator', 'admin', 'aerodeck'].includes(name),
  'This name is reserved',
);

const tokenSchema = z.object({
  name: z.string(),
  modules: z.array(z.string()),
  createdAt: timeSchema,
  lastUsedAt: timeSchema.nullable(),
  revokedAt: timeSchema.nullable(),
});

export type ListedToken = z.infer<typeof tokenSchema>;

function describe(token: Token): ListedToken {
  return {
    ...token,
    createdAt: token.createdAt.toISOString(),
    lastUsedAt: token.lastUsedAt?.toISOString() ?? null,
    revokedAt: token.revokedAt?.toISOString() ?? null,
  };
}

export const tokenRoutes: Routes = (app, { db }) => {
  route(app, 'POST /api/admin/tokens', {
    who: 'operator',
    summary: "Create a team's token. Only this answer shows it",
    body: z.object({ name: nameSchema, modules: z.array(moduleName).min(1).max(100) }),
    answer: z.object({ token: z.string() }),
    async handler({ body: { name, modules } }) {
      const token = await createToken(db, name, [...new Set(modules)]);
      if (token) return { token };
      throw conflict('name-taken', `There is or was a token named ${name}. Choose another name.`);
    },
  });

  route(app, 'GET /api/admin/tokens', {
    who: 'operator',
    summary: 'Every token, without its secret',
    answer: z.object({ tokens: z.array(tokenSchema) }),
    handler: async () => ({ tokens: (await listTokens(db)).map(describe) }),
  });

  route(app, 'DELETE /api/admin/tokens/:name', {
    who: 'operator',
    summary: 'Revoke a token at once',
    params: z.object({ name: plainTextSchema }),
    answer: tokenSchema,
    async handler({ params }) {
      const token = await revokeToken(db, params.name);
      if (!token) throw notFound('token');
      return describe(token);
    },
  });
};
