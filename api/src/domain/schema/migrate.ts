import { sql, type Migration } from 'kysely';
import { hasTable } from '../../platform/database/sql';
import { lockName } from '../../platform/database/take-turns';
import { describeError } from '../../platform/describe-error';
import { migrations } from './migrations';
import type { Db } from './tables';

/** Rejects if the database is newer than this version. */
export async function pendingMigrations(db: Db): Promise<[string, Migration][]> {
  const read = sql<{ name: string }>`select name from kysely_migration`;
  const rows = (await hasTable(db, 'kysely_migration')) ? (await read.execute(db)).rows : [];
  const done = rows.map(({ name }) => name);
  const unknown = done.find((name) => !Object.hasOwn(migrations, name));
  if (unknown) {
    throw new Error(`The database is newer than this version: it has migration ${unknown}.`);
  }
  return Object.entries(migrations)
    .filter(([name]) => !done.includes(name))
    .sort(([one], [other]) => (one < other ? -1 : 1));
}

/**
 * One transaction under a lock, so replicas may start together. It keeps the table of Kysely's
 * migrator, whose own lock belongs to the session: behind PgBouncer that is never given back.
 */
export async function migrate(db: Db): Promise<void> {
  const transaction = db.withoutPlugins().transaction();
  const migrating = transaction.execute(async (tx) => {
    await lockName(tx, 'migrations');
    await sql`create table if not exists kysely_migration (
      name varchar(255) primary key, "timestamp" varchar(255) not null
    )`.execute(tx);
    for (const [name, migration] of await pendingMigrations(tx)) {
      await migration.up(tx);
      const now = new Date().toISOString();
      await sql`insert into kysely_migration values (${name}, ${now})`.execute(tx);
    }
  });
  await migrating.catch((cause: unknown) => {
    throw new Error(`The database could not be migrated: ${describeError(cause)}`, { cause });
  });
}
