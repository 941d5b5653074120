import type { ReleaseChange } from '@aerodeck/federation/release';
import { printData } from '../output';
import { openReleases, parseVersionNames, type ChangeFlags } from './context';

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
    'That is already live.',
  );
}

export function runRollback(
  modules: string[],
  flags: ChangeFlags & { from?: string },
): Promise<void> {
  const { from } = flags;
  const done = `${from} has already gone, so nothing changed.`;
  return runChange({ kind: 'rollback', modules, from }, flags, done);
}

export function runRetire(module: string, flags: ChangeFlags): Promise<void> {
  return runChange({ kind: 'retire', module }, flags, `${module} is already retired.`);
}

async function runChange(
  change: ReleaseChange,
  flags: ChangeFlags,
  unchanged: string,
): Promise<void> {
  const releases = await openReleases(flags);
  const release = await releases.change({ ...change, why: flags.why });
  const text = release ? `Release ${release.sequence}: ${release.what}` : unchanged;
  printData(flags, { changed: release !== undefined, release }, () => text);
}
