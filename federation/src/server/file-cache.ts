import { LRUCache } from 'lru-cache';
import type { BuildManifest } from '../format/manifest';
import { readStored } from '../release/publish';
import { DamagedFileError } from '../release/release-error';
import { versionKey, type ReleaseStore, type VersionName } from '../release/store';

export interface FileCache {
  manifest(name: VersionName): Promise<BuildManifest | undefined>;
  /** A file that the manifest lists, checked against its hash. */
  read(build: BuildManifest, file: string): Promise<Buffer>;
  warm(build: BuildManifest): Promise<void>;
}

const cacheBytes = 48 * 1024 * 1024;

/** Keeps recent files in memory, so that pages are quick and outlast a fault of the store. */
export function createFileCache(store: ReleaseStore, onFault: (error: unknown) => void): FileCache {
  const manifests = new LRUCache<string, BuildManifest>({ max: 200 });
  const files = new LRUCache<string, Buffer>({
    maxSize: cacheBytes,
    sizeCalculation: (bytes) => bytes.length + 1,
  });

  async function read(build: BuildManifest, file: string): Promise<Buffer> {
    const key = versionKey(build, file);
    const bytes = files.get(key) ?? (await readStored(store, build, file));
    files.set(key, bytes);
    return bytes;
  }

  return {
    read,
    async manifest(name) {
      const found = manifests.get(versionKey(name)) ?? (await store.manifest(name));
      manifests.set(versionKey(name), found);
      return found;
    },
    async warm(build) {
      manifests.set(versionKey(build), build);
      // One damaged file costs its own module, which browsers then replace. It must not hold back
      // the release of the others.
      const readOrReport = (file: string): Promise<unknown> =>
        read(build, file).catch((error: unknown) => {
          if (build.host || !(error instanceof DamagedFileError)) throw error;
          onFault(error);
        });
      await Promise.all(Object.keys(build.files).map(readOrReport));
    },
  };
}
