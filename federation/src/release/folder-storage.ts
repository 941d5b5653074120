import { randomUUID } from 'node:crypto';
import fs from 'node:fs/promises';
import path from 'node:path';
import { ReleaseError } from './release-error';
import type { Storage, StoredObject } from './storage';

export function folderStorage(root: string): Storage {
  const fileOf = (key: string): string => path.join(root, key);

  async function list(prefix: string): Promise<StoredObject[]> {
    const entries = await fs
      .readdir(fileOf(prefix), { withFileTypes: true })
      .catch(unless('ENOENT'));
    const found = await Promise.all(
      (entries ?? []).map(async (entry) => {
        const key = prefix + entry.name;
        if (entry.isDirectory()) return list(`${key}/`);
        const stats = await fs.stat(fileOf(key)).catch(unless('ENOENT'));
        return stats ? [{ key, modified: stats.mtime }] : [];
      }),
    );
    return found.flat();
  }

  return {
    list,
    read: (key) => fs.readFile(fileOf(key)).catch(unless('ENOENT')),

    // A hard link appears whole and fails when the name is taken, so no lock is needed, and a
    // killed process leaves none behind.
    async create(key, bytes) {
      const draft = fileOf(`drafts/${randomUUID()}`);
      try {
        await fs.mkdir(path.dirname(draft), { recursive: true });
        await fs.mkdir(path.dirname(fileOf(key)), { recursive: true });
        await fs.writeFile(draft, bytes, { flush: true });
        const linked = fs.link(draft, fileOf(key)).then(() => true);
        return (await linked.catch(unless('EEXIST'))) ?? false;
      } catch (error) {
        const { code } = error as NodeJS.ErrnoException;
        if (code !== 'EACCES' && code !== 'EROFS') throw error;
        throw new ReleaseError(`The release store ${root} cannot be written to (${code}).`);
      } finally {
        await fs.rm(draft, { force: true });
      }
    },

    async remove(key) {
      await fs.rm(fileOf(key), { force: true });
      await fs.rmdir(path.dirname(fileOf(key))).catch(unless('ENOTEMPTY', 'ENOENT', 'EEXIST'));
    },
  };
}

function unless(...codes: string[]): (error: NodeJS.ErrnoException) => undefined {
  return (error) => {
    if (!codes.includes(error.code ?? '')) throw error;
    return undefined;
  };
}
