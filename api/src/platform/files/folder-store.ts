import fs from 'node:fs/promises';
import path from 'node:path';
import { storeDown, type FileStore } from './file-store';

function fail(error: unknown): never {
  throw storeDown(error);
}

function unlessMissing(error: NodeJS.ErrnoException): undefined {
  return error.code === 'ENOENT' ? undefined : fail(error);
}

/** Parts are written in place, so a file never needs its room twice. */
export function folderStore(root: string): FileStore {
  const fileOf = (name: string): string => path.join(root, name);
  const draftOf = (name: string): string => `${fileOf(name)}.part`;

  return {
    async begin(name) {
      await fs.mkdir(root, { recursive: true }).catch(fail);
      await fs.writeFile(draftOf(name), '').catch(fail);
      return '';
    },

    async writePart({ name }, { offset }, bytes) {
      const file = await fs.open(draftOf(name), 'r+').catch(fail);
      try {
        let position = offset;
        for await (const chunk of bytes) {
          for (let done = 0; done < chunk.length;) {
            const { bytesWritten } = await file.write(chunk, done, undefined, position + done);
            done += bytesWritten;
          }
          position += chunk.length;
        }
        await file.datasync();
        return '';
      } catch (error) {
        return fail(error);
      } finally {
        await file.close();
      }
    },

    join: ({ name }) => fs.rename(draftOf(name), fileOf(name)).catch(unlessMissing),

    sizeOf: async (name) => (await fs.stat(fileOf(name)).catch(unlessMissing))?.size,

    read: async (name, range) => (await fs.open(fileOf(name)).catch(fail)).createReadStream(range),

    async remove({ name }) {
      for (const file of [draftOf(name), fileOf(name)]) {
        await fs.rm(file, { force: true }).catch(fail);
      }
    },
  };
}
