import { readBuild } from '@aerodeck/federation/release';
import { printData, type JsonOption } from '../output';
import { openReleases, parseVersionNames } from './context';

export async function runCheck(
  words: string[],
  flags: JsonOption & { openapi?: string },
): Promise<void> {
  const releases = await openReleases({ ...flags, readOnly: true });
  const namesVersions = /^\d+\.\d+\.\d+[^/]*$/.test(words[1] ?? '');
  const builds = namesVersions
    ? parseVersionNames(words)
    : await Promise.all(words.map(async (dist) => (await readBuild(dist)).manifest));
  const result = await releases.check(builds);
  const compatible = result.problems.length === 0;
  const names = builds.map(({ module, version }) => `${module} ${version}`).join(', ');
  printData(flags, { compatible, ...result }, ({ problems, warnings }) =>
    [
      ...warnings.map((warning) => `Warning: ${warning}`),
      ...problems,
      `${names} ${compatible ? 'can' : 'cannot'} go live.`,
    ].join('\n'),
  );
  if (!compatible) process.exitCode = 1;
}
