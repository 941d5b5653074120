import { selectRows } from './rows';
import type { Db, Tables } from './tables';

type Name = Tables['properties']['name'];

export async function readProperty(db: Db, name: Name): Promise<string | undefined> {
  return (await selectRows(db, 'properties', { name }).executeTakeFirst())?.value;
}

/** The stamp is written once, and keeps its first value. */
export async function writeProperty(db: Db, name: Name, value: string): Promise<void> {
  await db
    .insertInto('properties')
    .values({ name, value })
    .onConflict((row) =>
      name === 'stamp' ? row.doNothing() : row.column('name').doUpdateSet({ value }),
    )
    .execute();
}

/** Removes it, and says whether it was there. */
export async function takeProperty(db: Db, name: Name): Promise<boolean> {
  const taken = db.deleteFrom('properties').where('name', '=', name).returning('name');
  return (await taken.executeTakeFirst()) !== undefined;
}
