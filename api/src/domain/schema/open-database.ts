import { CamelCasePlugin, Kysely, Migrator, sql } from 'kysely';
import { connectToPostgres, openEmbedded } from '../../platform/database/engines';
import { hasTable } from '../../platform/database/sql';
import { describeError } from '../../platform/describe-error';
import { migrations } from './migrations';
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
}

export interface Database {
  db: Db;
  /** Rejects when the database does not answer. */
  ping(): Promise<void>;
  close(): Promise<void>;
}

export async function openDatabase(options: DatabaseOptions): Promise<Database> {
  const { url, dataDir, stamp } = options;
  const engine = url ? connectToPostgres(url) : await openEmbedded(dataDir);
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
    await refuseNewer(db);
    if (options.migrate === false) return database;
    await migrate(db);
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

async function refuseNewer(db: Db): Promise<void> {
  if (!(await hasTable(db, 'kysely_migration'))) return;
  const { rows } = await sql<{ name: string }>`select name from kysely_migration`.execute(db);
  const unknown = rows.find(({ name }) => !Object.hasOwn(migrations, name));
  if (unknown) {
    throw new Error(`The database is newer than this version: it has migration ${unknown.name}.`);
  }
}

/** The migrator holds a lock and uses one transaction, so replicas may start together. */
async function migrate(db: Db): Promise<void> {
  const provider = { getMigrations: async () => migrations };
  const { error } = await new Migrator({ db: db.withoutPlugins(), provider }).migrateToLatest();
  if (error) {
    throw new Error(`The database could not be migrated: ${describeError(error)}`, {
      cause: error,
    });
  }
}
