import { check, readBuild, requireManifest } from '@aerodeck/federation/release';
import { printData, type JsonOption } from '../output';
import { readApiOperations } from './api-operations';
import { openContext, parseVersionNames } from './context';

export async function runCheck(
  words: string[],
  flags: JsonOption & { openapi?: string },
): Promise<void> {
  const { settings, store } = await openContext(true);
  const namesVersions = /^\d+\.\d+\.\d+[^/]*$/.test(words[1] ?? '');
  const builds = await Promise.all(
    namesVersions
      ? parseVersionNames(words).map((name) => requireManifest(store, name))
      : words.map(async (dist) => (await readBuild(dist)).manifest),
  );
  const result = await check(store, builds, await readApiOperations(settings, flags.openapi));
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
