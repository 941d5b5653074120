import { leavingVersion, type ReleaseChange } from '@aerodeck/federation/release';
import { printData } from '../output';
import { openReleases, parseVersionNames, type ChangeFlags } from './context';
import type { Releases } from './releases';

export function runPromote(
  words: string[],
  flags: ChangeFlags & { percent?: number },
): Promise<void> {
  const versions = parseVersionNames(words);
  const { percent = 100 } = flags;
  const [canary] = percent < 100 ? versions : [];
  if (canary && versions.length > 1) throw new Error('A canary is one version of one module.');
  return runChange(
    canary ? { kind: 'canary', ...canary, percent } : { kind: 'promote', versions },
    flags,
    async () => 'That is already live.',
  );
}

export function runRollback(
  modules: string[],
  flags: ChangeFlags & { from?: string },
): Promise<void> {
  return runChange({ kind: 'rollback', modules, from: flags.from }, flags, async (releases) => {
    const live = await releases.latest();
    const further = modules.map(
      (module) =>
        `To go back further: aerodeck release rollback ${module} --from ${live && leavingVersion(live, module)}`,
    );
    return ['That rollback has been done already, so nothing changed.', ...further].join('\n');
  });
}

export function runRetire(module: string, flags: ChangeFlags): Promise<void> {
  return runChange({ kind: 'retire', module }, flags, async () => `${module} is already retired.`);
}

async function runChange(
  change: ReleaseChange,
  flags: ChangeFlags,
  explainNoChange: (releases: Releases) => Promise<string>,
): Promise<void> {
  const releases = await openReleases(flags);
  const release = await releases.change({ ...change, why: flags.why });
  const text = release
    ? `Release ${release.sequence}: ${release.what}`
    : await explainNoChange(releases);
  printData(flags, { changed: release !== undefined, release }, () => text);
}
