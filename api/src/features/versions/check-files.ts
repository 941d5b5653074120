import type { Database } from '../../domain/schema/open-database';
import { selectRows } from '../../domain/schema/rows';
import type { FileStore } from '../../platform/files/file-store';

/** How many versions are published, and those whose file is not whole in the store. */
export async function checkFiles(
  { db }: Database,
  files: FileStore,
): Promise<{ count: number; missing: string[] }> {
  // The doctor also looks at a database that is still to be migrated.
  const isMigrated = (await db.introspection.getTables()).some(({ name }) => name === 'versions');
  const versions = isMigrated
    ? await selectRows(db, 'versions', { state: 'published' }).execute()
    : [];
  const missing: string[] = [];
  for (const { id, name, size } of versions) {
    if ((await files.sizeOf(id)) !== size) missing.push(`${name} (${id})`);
  }
  return { count: versions.length, missing };
}
