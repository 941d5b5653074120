import { integrityOf } from '../format/integrity';
import { manifestFile, type BuildManifest } from '../format/manifest';
import { contentsOf, type Build } from './read-build';
import { DamagedFileError, ReleaseError } from './release-error';
import { sourceMapKey, versionKey, type ReleaseStore } from './store';

const uploadsAtOnce = 4;

/**
 * Uploads a build, reads it back, and only then writes the manifest that lets it be named. Running
 * it again finishes an upload that was cut off, or restores a lost file. Says whether the version is new.
 */
export async function publish(store: ReleaseStore, { manifest, files }: Build): Promise<boolean> {
  const label = `${manifest.module} ${manifest.version}`;
  const otherBytes = (): ReleaseError =>
    new ReleaseError(`${label} is already in the store with other bytes. A version never changes.`);

  if ((await store.latest())?.pruning.some((name) => versionKey(name) === versionKey(manifest))) {
    throw new ReleaseError(`${label} is being pruned. Let aerodeck release prune finish first.`);
  }
  const existing = await store.manifest(manifest);
  if (existing && identity(existing) !== identity(manifest)) throw otherBytes();

  const isWanted = (file: string): boolean =>
    !existing || contentsOf(existing)[file]?.integrity === contentsOf(manifest)[file]?.integrity;
  const queue = [...files].filter(([file]) => isWanted(file)).values();
  const upload = async (): Promise<void> => {
    for (const [file, bytes] of queue) {
      const key = (Object.hasOwn(manifest.files, file) ? versionKey : sourceMapKey)(manifest, file);
      const created = await store.storage.create(key, bytes);
      if ((await store.storage.read(key))?.equals(bytes)) continue;
      throw created ? new ReleaseError(`${file} of ${label} did not arrive whole.`) : otherBytes();
    }
  };
  await Promise.all(Array.from({ length: uploadsAtOnce }, upload));

  const text = Buffer.from(JSON.stringify(manifest));
  const created = await store.storage.create(versionKey(manifest, manifestFile), text);
  const stored = await store.manifest(manifest);
  if (!stored || identity(stored) !== identity(manifest)) throw otherBytes();
  return created;
}

/** Throws unless every file of a published version is in the store with the right bytes. */
export async function verifyStored(store: ReleaseStore, manifest: BuildManifest): Promise<void> {
  await Promise.all(Object.keys(manifest.files).map((file) => readStored(store, manifest, file)));
}

export async function readStored(
  store: ReleaseStore,
  manifest: BuildManifest,
  file: string,
): Promise<Buffer> {
  const bytes = await store.storage.read(versionKey(manifest, file));
  if (bytes && integrityOf(bytes) === manifest.files[file]?.integrity) return bytes;
  const fault = bytes ? 'has been altered' : 'is missing';
  throw new DamagedFileError(
    `${file} of ${manifest.module} ${manifest.version} ${fault} in the store.`,
  );
}

// Another release of Node may compress the same file differently, which is no other build.
// Nor is one that an earlier aerodeck published without its source maps.
function identity({ files, ...rest }: BuildManifest): string {
  const sources = Object.entries(files).filter(([file]) => !/\.(br|gz)$/.test(file));
  return JSON.stringify([{ ...rest, sourceMaps: undefined }, sources]);
}
