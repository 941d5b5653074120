import { manifestFile, type BuildManifest } from '../format/manifest';
import { folderStorage } from './folder-storage';
import { ReleaseError } from './release-error';
import type { S3Settings } from './s3-bucket';
import { s3Storage } from './s3-storage';
import {
  manifestSchema,
  moduleName,
  parseDocument,
  releaseSchema,
  stampSchema,
  versionName,
  type Release,
} from './schemas';
import type { Storage } from './storage';

export interface StoreOptions {
  /** A folder, or `s3://bucket/prefix`. */
  location: string;
  stamp: string;
  s3?: S3Settings;
  /** Leaves a place that is no store as it is, and does not stamp it. */
  readOnly?: boolean;
}

export interface VersionName {
  module: string;
  version: string;
}

export const versionKey = ({ module, version }: VersionName, file = ''): string =>
  `modules/${module}/${version}/${file}`;

/** Not below `modules/`, which a CDN may serve straight from the bucket. */
export const sourceMapKey = ({ module, version }: VersionName, file = ''): string =>
  `source-maps/${module}/${version}/${file}`;

export const releaseKey = (sequence: number): string =>
  `releases/${String(sequence).padStart(10, '0')}.json`;

/**
 * store.json                      the format and the stamp
 * modules/<name>/<version>/...    a build; its manifest is written last, and makes it exist
 * source-maps/<name>/<version>/   its source maps
 * releases/<sequence>.json        the log; the highest number is live
 */
export class ReleaseStore {
  readonly storage: Storage;

  constructor(storage: Storage) {
    this.storage = storage;
  }

  async manifest(name: VersionName): Promise<BuildManifest | undefined> {
    const valid =
      moduleName.safeParse(name.module).success && versionName.safeParse(name.version).success;
    const key = versionKey(name, manifestFile);
    const bytes = valid ? await this.storage.read(key) : undefined;
    return bytes && parseDocument(manifestSchema, bytes, key);
  }

  async release(sequence: number): Promise<Release | undefined> {
    const bytes = await this.storage.read(releaseKey(sequence));
    return bytes && parseDocument(releaseSchema, bytes, releaseKey(sequence));
  }

  /** The live release. Given the last one known, this costs one read when nothing has changed. */
  async latest(known?: Release): Promise<Release | undefined> {
    let latest = known ?? (await this.release(await this.highestListed()));
    for (let next = latest; next; next = await this.release(next.sequence + 1)) latest = next;
    return latest;
  }

  /** The log, newest first. */
  async *history(): AsyncGenerator<Release> {
    let release = await this.latest();
    for (; release; release = await this.release(release.sequence - 1)) yield release;
  }

  private async highestListed(): Promise<number> {
    const records = await this.storage.list('releases/');
    const numbers = records.map(({ key }) => Number(/^releases\/(\d+)\.json$/.exec(key)?.[1] ?? 0));
    return numbers.reduce((highest, number) => Math.max(highest, number), 0);
  }
}

export async function openReleaseStore(options: StoreOptions): Promise<ReleaseStore> {
  const { location, stamp } = options;
  const storage = openStorage(options);
  const key = 'store.json';
  let bytes = await storage.read(key);
  if (!bytes && !options.readOnly) {
    await storage.create(key, Buffer.from(JSON.stringify({ format: 1, stamp })));
    bytes = await storage.read(key);
  }
  if (!bytes) {
    throw new ReleaseError(
      `${location} is not a release store. Fill it with: aerodeck release publish --bundled`,
    );
  }
  const found = parseDocument(stampSchema, bytes, `${location}/${key}`).stamp;
  if (found !== stamp) {
    throw new ReleaseError(
      `The release store ${location} is stamped ${found}, but these settings are for ${stamp}.`,
    );
  }
  return new ReleaseStore(storage);
}

function openStorage({ location, s3 }: StoreOptions): Storage {
  if (!location.startsWith('s3://')) return folderStorage(location);
  if (!s3) throw new ReleaseError(`${location} needs AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY.`);
  return s3Storage(location, s3);
}
