import type { BuildManifest } from '../format/manifest';
import type { Release } from '../release/schemas';
import { requireManifest } from '../release/settle';
import type { ReleaseStore } from '../release/store';

export interface LiveModule {
  build: BuildManifest;
  fallback?: BuildManifest;
}

/** A release with the manifests that it names. */
export interface LiveRelease {
  release: Release;
  modules: Map<string, LiveModule>;
  canaries: { build: BuildManifest; percent: number }[];
}

export interface ReleaseFollower {
  current(): LiveRelease;
  stop(): void;
}

interface FollowOptions {
  store: ReleaseStore;
  /** Reads a build's files into memory. A release is served only once this has succeeded. */
  warm(build: BuildManifest): Promise<void>;
  onRelease?(release: Release): void;
  onFault(error: unknown): void;
}

const pollMs = 500;

/** Follows the store's log. While the store is down, the last release that was read stays. */
export async function followReleases({
  store,
  warm,
  onRelease,
  onFault,
}: FollowOptions): Promise<ReleaseFollower> {
  async function open(release: Release): Promise<LiveRelease> {
    const load = async (module: string, version: string): Promise<BuildManifest> => {
      const build = await requireManifest(store, { module, version });
      await warm(build);
      return build;
    };
    const modules = new Map<string, LiveModule>();
    for (const [module, { version, fallback }] of Object.entries(release.modules)) {
      modules.set(module, {
        build: await load(module, version),
        fallback: fallback ? await load(module, fallback) : undefined,
      });
    }
    const canaries: LiveRelease['canaries'] = [];
    for (const { module, version, percent } of release.canaries) {
      canaries.push({ build: await load(module, version), percent });
    }
    onRelease?.(release);
    return { release, modules, canaries };
  }

  const first = await store.latest();
  if (!first)
    throw new Error(
      'Nothing is live in the release store. Run: aerodeck release publish --bundled',
    );
  let live = await open(first);
  let failing = false;
  let stopped = false;

  async function poll(): Promise<void> {
    try {
      const latest = await store.latest(live.release);
      if (latest && latest.sequence !== live.release.sequence) live = await open(latest);
      failing = false;
    } catch (error) {
      if (!failing) onFault(error);
      failing = true;
    }
    schedule();
  }
  function schedule(): void {
    if (!stopped) setTimeout(() => void poll(), pollMs).unref();
  }
  schedule();
  return { current: () => live, stop: () => void (stopped = true) };
}
