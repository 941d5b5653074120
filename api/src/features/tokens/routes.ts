import { moduleName } from '@aerodeck/federation/release';
import { z } from 'zod';
import { actingAs } from '../../domain/history/acting';
import { recordHistory } from '../../domain/history/record-history';
import { roles } from '../../domain/staff/roles';
import { createToken, listTokens, revokeToken, type Token } from '../../domain/tokens/tokens';
import { conflict, notFound } from '../../platform/http/problem';
import { plainTextSchema, reasonSchema, timeSchema } from '../../platform/http/schemas';
import { route, type Routes } from '../feature';

/** Spelt like a module, so that no two names look alike in the history. */
const nameSchema = moduleName.refine(
  (name) => !['operator', 'admin', 'aerodeck'].includes(name),
  'This name is reserved',
);

const grantSchema = z
  .object({
    name: nameSchema,
    modules: z.array(moduleName).min(1).max(100).optional(),
    role: z.enum(roles).optional(),
    reason: reasonSchema.optional(),
  })
  .refine(({ modules, role }) => !modules !== !role, 'Give either modules or a role');

const tokenSchema = z.object({
  name: z.string(),
  modules: z.array(z.string()),
  role: z.enum(roles).nullable(),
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

export const tokenRoutes: Routes = (app, shop) => {
  const { db } = shop;

  route(app, 'POST /api/admin/tokens', {
    who: 'owner',
    // A token with a role is never asked to sign in again, so making one is a change of staff.
    fresh: true,
    summary: 'Create a token for some modules, or with a role. Only this answer shows it',
    body: grantSchema,
    answer: z.object({ token: z.string() }),
    handler: ({ caller, body: { name, modules = [], role = null, reason } }) =>
      db.transaction().execute(async (tx) => {
        const detail = { name, modules: [...new Set(modules)], role };
        const token = await createToken(tx, detail);
        if (!token) {
          throw conflict(
            'name-taken',
            `There is or was a token named ${name}. Choose another name.`,
          );
        }
        const entry = { at: shop.now(), kind: 'token-created', detail };
        await recordHistory(tx, [{ ...entry, ...actingAs(caller, reason) }]);
        return { token };
      }),
  });

  route(app, 'GET /api/admin/tokens', {
    who: 'owner',
    summary: 'Every token, without its secret',
    answer: z.object({ tokens: z.array(tokenSchema) }),
    handler: async () => ({ tokens: (await listTokens(db)).map(describe) }),
  });

  route(app, 'DELETE /api/admin/tokens/:name', {
    who: 'owner',
    summary: 'Revoke a token at once',
    params: z.object({ name: plainTextSchema }),
    answer: tokenSchema,
    async handler({ caller, params: { name } }) {
      await db.transaction().execute(async (tx) => {
        const entry = { at: shop.now(), kind: 'token-revoked', detail: { name } };
        if (await revokeToken(tx, name))
          await recordHistory(tx, [{ ...entry, ...actingAs(caller) }]);
      });
      const token = (await listTokens(db)).find((one) => one.name === name);
      if (!token) throw notFound('token');
      return describe(token);
    },
  });
};
