import { CamelCasePlugin, Kysely, sql } from 'kysely';
import { connectToPostgres, openEmbedded } from '../../platform/database/engines';
import { hasTable } from '../../platform/database/sql';
import { describeError } from '../../platform/describe-error';
import { migrate, pendingMigrations } from './migrate';
import { readProperty, writeProperty } from './properties';
import type { Db, Tables } from './tables';

export type Stamp = 'sandbox' | 'test' | 'live';

export interface DatabaseOptions {
  /** A PostgreSQL address. Without one, the database is embedded, in `dataDir`. */
  url?: string;
  dataDir: string;
  stamp: Stamp;
  /** False only checks the stamp and the version, and writes nothing. */
  migrate?: boolean;
  /** How long PostgreSQL may take to connect, or stay silent with no work to show for it. */
  patienceMs?: number;
}

export interface Database {
  db: Db;
  /** Rejects when the database does not answer. */
  ping(): Promise<void>;
  close(): Promise<void>;
}

export async function openDatabase(options: DatabaseOptions): Promise<Database> {
  const { url, dataDir, stamp, patienceMs } = options;
  const engine = url ? connectToPostgres(url, patienceMs) : await openEmbedded(dataDir);
  const db = new Kysely<Tables>({
    dialect: engine.dialect,
    plugins: [new CamelCasePlugin({ maintainNestedObjectKeys: true })],
  });
  const database: Database = {
    db,
    ping: async () => void (await sql`select 1`.execute(db)),
    close: () => db.destroy().finally(engine.release),
  };
  try {
    await database.ping().catch((cause: unknown) => {
      throw new Error(`The database cannot be reached: ${describeError(cause)}`, { cause });
    });
    // Checked first too, so that a test deployment never migrates the live database.
    if (await hasTable(db, 'properties')) await checkStamp(db, stamp);
    const pending = await pendingMigrations(db);
    if (options.migrate === false) return database;
    if (pending.length > 0) await migrate(db);
    await writeProperty(db, 'stamp', stamp);
    await checkStamp(db, stamp);
    return database;
  } catch (error) {
    await database.close();
    throw error;
  }
}

async function checkStamp(db: Db, stamp: Stamp): Promise<void> {
  const found = await readProperty(db, 'stamp');
  if (found && found !== stamp) {
    throw new Error(`The database is stamped "${found}" and cannot be opened as "${stamp}".`);
  }
}
