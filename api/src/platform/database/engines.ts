import { existsSync } from 'node:fs';
import { mkdir, rename, rm } from 'node:fs/promises';
import { resolve } from 'node:path';
import type { Dialect } from 'kysely';
import pg from 'pg';
import { lockFolder } from './lock-folder';
import { pgliteDialect } from './pglite-dialect';
import { postgresDialect } from './postgres-dialect';

export interface Engine {
  dialect: Dialect;
  release(): Promise<void>;
}

// Both engines read a bigint as a number. Counts and cents stay far below 2^53.
const bigint = pg.types.builtins.INT8;

export function connectToPostgres(url: string, patienceMs = 10_000): Engine {
  const types = new pg.TypeOverrides();
  types.setTypeParser(bigint, Number);
  return { dialect: postgresDialect({ url, patienceMs }, types), release: async () => {} };
}

export async function openEmbedded(dataDir: string): Promise<Engine> {
  const folder = resolve(dataDir, 'database');
  await mkdir(dataDir, { recursive: true });
  const release = await lockFolder(folder);
  try {
    const { PGlite } = await import('@electric-sql/pglite');
    const { pg_trgm } = await import('@electric-sql/pglite/contrib/pg_trgm');
    if (!existsSync(folder)) {
      // Made aside, so that an interrupted first start leaves no half of a database.
      const draft = `${folder}.new`;
      await rm(draft, { recursive: true, force: true });
      await (await PGlite.create(draft)).close();
      await rename(draft, folder);
    }
    const options = { parsers: { [bigint]: Number }, extensions: { pg_trgm } };
    const engine = await PGlite.create(folder, options);
    return { dialect: pgliteDialect(engine), release };
  } catch (error) {
    await release();
    throw error;
  }
}
