import { rollout, type VersionHealth, type VersionName } from '@aerodeck/federation/release';
import { callAdminApi } from '../admin-api';
import { printData } from '../output';
import { readSettings } from '../settings/read-settings';
import { authorOf, openReleases, type ChangeFlags } from './context';

interface RolloutFlags extends ChangeFlags {
  steps: number[];
  hold: number;
  visitors: number;
  timeout: number;
}

export async function runRollout(name: VersionName, flags: RolloutFlags): Promise<void> {
  if (flags.steps.length === 0) throw new Error('A rollout needs a step below 100%.');
  const settings = readSettings();
  const releases = await openReleases(flags);
  const stop = new AbortController();
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => stop.abort());

  const result = await rollout(releases, name, {
    ...authorOf(flags),
    steps: flags.steps,
    holdMs: flags.hold * 1000,
    minVisitors: flags.visitors,
    timeoutMs: flags.timeout * 1000,
    pollMs: Math.min(5000, Math.max(500, flags.hold * 100)),
    signal: stop.signal,
    onProgress: (message) => console.error(message),
    readHealth: ({ module, version }, since) =>
      callAdminApi<VersionHealth>(
        settings,
        `/api/admin/module-loads?${new URLSearchParams({ module, version, since, by: 'network' })}`,
      ),
  });
  const completed = result.outcome === 'completed';
  printData(
    flags,
    { ...name, ...result },
    () =>
      `${name.module} ${name.version} ${completed ? 'is live for everyone' : 'was withdrawn'}: ${result.why}.`,
  );
  if (!completed) process.exitCode = 1;
}
