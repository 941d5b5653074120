import { manifestFile } from '../format/manifest';
import { commit, type Author } from './commit';
import type { ReleaseState } from './schemas';
import { sourceMapKey, versionKey, type ReleaseStore, type VersionName } from './store';

export interface PruneOptions extends Author {
  /** A version that was published or served within this time is kept, for tabs that are open. */
  keepDays: number;
  dryRun?: boolean;
}

/** Deletes versions that are neither live, a fallback, the next rollback, retired nor recent. */
export async function prune(store: ReleaseStore, options: PruneOptions): Promise<VersionName[]> {
  const cutoff = new Date(Date.now() - options.keepDays * 86_400_000);
  let doomed: VersionName[] = [];

  // The log names the versions before any file goes, so a promotion at the same moment either
  // comes first and saves its version, or is refused.
  await commit(store, options, async (live) => {
    doomed = await findUnused(store, live, cutoff);
    if (doomed.length === 0 || options.dryRun) return undefined;
    const gone = new Set(doomed.map((name) => versionKey(name)));
    const modules = Object.entries(live.modules).map(([module, entry]) => {
      const previous = entry.previous.filter(
        (version) => !gone.has(versionKey({ module, version })),
      );
      return [module, { ...entry, previous }] as const;
    });
    return {
      state: { ...live, modules: Object.fromEntries(modules), pruning: doomed },
      what: `prune ${doomed.map(({ module, version }) => `${module} ${version}`).join(', ')}`,
    };
  });
  if (doomed.length === 0 || options.dryRun) return doomed;

  for (const name of doomed) {
    await store.storage.remove(versionKey(name, manifestFile));
    for (const prefix of [versionKey(name), sourceMapKey(name)]) {
      for (const { key } of await store.storage.list(prefix)) await store.storage.remove(key);
    }
  }
  for (const { key, modified } of await store.storage.list('drafts/')) {
    if (modified.getTime() < Date.now() - 86_400_000) await store.storage.remove(key);
  }
  const done = new Set(doomed.map((name) => versionKey(name)));
  await commit(store, options, async (live) => ({
    state: { ...live, pruning: live.pruning.filter((name) => !done.has(versionKey(name))) },
    what: 'finish pruning',
  }));
  return doomed;
}

async function findUnused(
  store: ReleaseStore,
  live: ReleaseState,
  cutoff: Date,
): Promise<VersionName[]> {
  const kept = new Set(reachable(live));
  for (const [module, { previous }] of Object.entries(live.modules)) {
    if (previous[0]) kept.add(versionKey({ module, version: previous[0] }));
  }
  for (const [module, version] of Object.entries(live.retired)) {
    kept.add(versionKey({ module, version }));
  }
  // The first record before the cutoff was still live at the cutoff.
  for await (const release of store.history()) {
    for (const key of reachable(release)) kept.add(key);
    if (new Date(release.at) < cutoff) break;
  }

  const stored = new Map<string, VersionName>();
  const listed = ['modules/', 'source-maps/'].map((prefix) => store.storage.list(prefix));
  for (const { key, modified } of (await Promise.all(listed)).flat()) {
    const [, module, version, file] = key.split('/');
    if (!module || !version || !file) continue;
    stored.set(versionKey({ module, version }), { module, version });
    if (modified >= cutoff) kept.add(versionKey({ module, version }));
  }
  const unused = new Map([...stored].filter(([key]) => !kept.has(key)));
  for (const name of live.pruning) unused.set(versionKey(name), name);
  return [...unused.values()];
}

/** The keys of the versions that a visitor can get under this state. */
export function reachable({ modules, canaries }: ReleaseState): string[] {
  const keys = Object.entries(modules).flatMap(([module, { version, fallback }]) =>
    [version, fallback ?? []].flat().map((name) => versionKey({ module, version: name })),
  );
  return [...keys, ...canaries.map((canary) => versionKey(canary))];
}
