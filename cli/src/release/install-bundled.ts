import {
  IncompatibleError,
  promote,
  publish,
  reachable,
  readBuild,
  versionKey,
  type ApiOperations,
  type Build,
  type ReleaseStore,
} from '@aerodeck/federation/release';
import { existsSync } from 'node:fs';
import { bundledBuilds } from '../bundled';

export function readBundled(): Promise<Build[]> {
  return Promise.all(
    bundledBuilds().map((folder) => {
      if (!existsSync(folder)) throw new Error(`${folder} is not built. Run npm run build.`);
      return readBuild(folder);
    }),
  );
}

/** Promotes the bundled builds that the store has never seen, so a restart undoes no change. */
export async function installBundled(
  store: ReleaseStore,
  readApi?: () => Promise<ApiOperations>,
): Promise<void> {
  const live = await store.latest();
  const unseen: Build[] = [];
  for (const build of await readBundled()) {
    const { manifest } = build;
    const seen =
      (await store.manifest(manifest)) || (await wasEverServed(store, versionKey(manifest)));
    if (live?.retired[manifest.module]) continue;
    if (!seen || !live?.modules[manifest.module]) unseen.push(build);
  }
  if (unseen.length === 0) return;

  for (const build of unseen) await publish(store, build);
  const names = unseen.map(({ manifest }) => manifest);
  // What was live becomes the fallback only if it can show the shop.
  const api = live && (await readApi?.());
  await promote(store, names, {
    who: 'aerodeck start',
    why: 'bundled with the command',
    api,
  }).catch((error: unknown) => {
    if (!live || !(error instanceof IncompatibleError)) throw error;
    console.warn(`The new builds are published but not live. ${error.message}`);
  });
}

async function wasEverServed(store: ReleaseStore, key: string): Promise<boolean> {
  for await (const release of store.history()) if (reachable(release).includes(key)) return true;
  return false;
}
