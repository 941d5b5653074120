import { createHash, randomBytes } from 'node:crypto';
import { sql } from 'kysely';
import type { Db } from '../schema/tables';
import type { Role } from '../staff/roles';

export interface Token {
  name: string;
  modules: string[];
  role: Role | null;
  createdAt: Date;
  lastUsedAt: Date | null;
  revokedAt: Date | null;
}

const columns = ['name', 'modules', 'role', 'createdAt', 'lastUsedAt', 'revokedAt'] as const;
const now = sql<Date>`now()`;

// A secret of 256 random bits cannot be guessed from its hash, so it needs no salt or slow hash.
const hashOf = (secret: string): string => createHash('sha256').update(secret).digest('hex');

/**
 * Gives the secret, or nothing when the name is taken. A name in the release history must mean one
 * token for ever, so only a token that was revoked unused gives its name up.
 */
export async function createToken(
  db: Db,
  grant: Pick<Token, 'name' | 'modules' | 'role'>,
): Promise<string | undefined> {
  const secret = `aerodeck_${randomBytes(32).toString('base64url')}`;
  const token = { ...grant, hash: hashOf(secret), createdAt: now, revokedAt: null };
  const created = await db
    .insertInto('tokens')
    .values(token)
    .onConflict((conflict) =>
      conflict
        .column('name')
        .doUpdateSet(token)
        .where('tokens.revokedAt', 'is not', null)
        .where('tokens.lastUsedAt', 'is', null),
    )
    .returning('name')
    .executeTakeFirst();
  return created && secret;
}

/** The token with this secret, revoked or not. It notes the use of one that is not. */
export function presentToken(db: Db, secret: string): Promise<Token | undefined> {
  return db
    .updateTable('tokens')
    .set({ lastUsedAt: sql`case when revoked_at is null then now() else last_used_at end` })
    .where('hash', '=', hashOf(secret))
    .returning(columns)
    .executeTakeFirst();
}

export function listTokens(db: Db): Promise<Token[]> {
  return db.selectFrom('tokens').select(columns).orderBy('name').execute();
}

/** False if there is no such token, or it was revoked already. */
export async function revokeToken(db: Db, name: string): Promise<boolean> {
  const revoked = await db
    .updateTable('tokens')
    .set({ revokedAt: now })
    .where('name', '=', name)
    .where('revokedAt', 'is', null)
    .returning('name')
    .execute();
  return revoked.length > 0;
}
