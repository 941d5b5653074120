import { IncompatibleError, promote, publish, readBuild } from '@aerodeck/federation/release';
import { printData } from '../output';
import { authorOf, openAsOperator, openReleases, type ChangeFlags } from './context';
import { readBundled } from './install-bundled';

export async function runPublish(
  dist: string | undefined,
  flags: ChangeFlags & { bundled?: boolean },
): Promise<void> {
  if (!dist === !flags.bundled) throw new Error("Give either a module's dist folder or --bundled.");
  if (!dist) return publishBundled(flags);

  const build = await readBuild(dist);
  const { module, version } = build.manifest;
  const isNew = await (await openReleases(flags)).publish(build);
  printData(
    flags,
    { module, version },
    () =>
      `${module} ${version} ${isNew ? 'is' : 'was already'} published. To make it live: aerodeck release promote ${module} ${version}`,
  );
}

async function publishBundled(flags: ChangeFlags): Promise<void> {
  const store = await openAsOperator('--bundled');
  const builds = await readBundled();
  for (const build of builds) await publish(store, build);

  const names = builds.map(({ manifest: { module, version } }) => ({ module, version }));
  const before = await store.latest();
  const first = names.filter(({ module }) => !before?.modules[module] && !before?.retired[module]);
  const promoted = await promote(store, first, authorOf(flags)).catch((error: unknown) => {
    // A module that is new in an upgrade may need the new shell, and then goes live with it.
    if (!before || !(error instanceof IncompatibleError)) throw error;
  });
  const live = promoted ?? before;
  const waiting = names.filter(({ module, version }) => live?.modules[module]?.version !== version);
  const words = waiting.map(({ module, version }) => `${module} ${version}`).join(' ');
  printData(flags, names, () =>
    words
      ? `Published. To make them live: aerodeck release promote ${words}`
      : 'The bundled builds are published and live.',
  );
}
