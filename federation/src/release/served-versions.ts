import { originalPositionFor, TraceMap } from '@jridgewell/trace-mapping';
import { LRUCache } from 'lru-cache';
import type { BuildManifest } from '../format/manifest';
import { reachable } from './prune';
import type { Release } from './schemas';
import { sourceMapKey, versionKey, type ReleaseStore, type VersionName } from './store';

/** A place in a built script, counted from 1 as in a stack. */
interface Frame extends VersionName {
  file: string;
  line: number;
  column: number;
}

/** What it takes to make sense of a browser's report. */
export interface ServedVersions {
  /** For the page server's `onRelease`. */
  follow(release: Release): void;
  /** Whether a visitor can get the version now. */
  has(name: VersionName): boolean;
  /** The place in its source file, or in the script where no map says. Nothing for a made-up file. */
  locate(frame: Frame): Promise<string | undefined>;
}

export function servedVersions(store: ReleaseStore): ServedVersions {
  let served = new Set<string>();
  const has = (name: VersionName): boolean => served.has(versionKey(name));

  const manifests = new LRUCache<string, BuildManifest, VersionName>({
    max: 200,
    fetchMethod: (_key, _stale, { context }) => store.manifest(context),
  });
  const maps = new LRUCache<string, TraceMap>({
    max: 50,
    async fetchMethod(key) {
      const bytes = await store.storage.read(key);
      return bytes && new TraceMap(bytes.toString());
    },
  });

  async function locate(frame: Frame): Promise<string | undefined> {
    const { file, line, column } = frame;
    const build = has(frame) && (await manifests.fetch(versionKey(frame), { context: frame }));
    if (!build || !Object.hasOwn(build.files, file)) return undefined;
    const mapFile = `${file}.map`;
    const map = build.sourceMaps?.[mapFile] && (await maps.fetch(sourceMapKey(frame, mapFile)));
    const found = map && originalPositionFor(map, { line, column: column - 1 });
    if (!found?.source) return `${file}:${line}:${column}`;
    return `${found.source}:${found.line}:${found.column + 1}`;
  }

  return { follow: (release) => void (served = new Set(reachable(release))), has, locate };
}
