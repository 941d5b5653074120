import {
  checkServer,
  readBuild,
  type ApiOperations,
  type CheckResult,
} from '@aerodeck/federation/release';
import { printData, type JsonOption } from '../output';
import { readSettings } from '../settings/read-settings';
import { readApiOperations } from './api-operations';
import { openAsOperator, openReleases, parseVersionNames } from './context';

interface CheckFlags extends JsonOption {
  openapi?: string;
  server?: boolean;
}

export async function runCheck(words: string[], flags: CheckFlags): Promise<void> {
  if (words.length > 0 === Boolean(flags.server)) {
    throw new Error('Give either builds, as folders or as a module and a version, or --server.');
  }
  if (flags.server) {
    const store = await openAsOperator('check --server', true);
    const result = await checkServer(store, await readNewApi(flags.openapi));
    return printResult(
      flags,
      flags.openapi ? `The server of ${flags.openapi}` : 'This server',
      result,
    );
  }
  const releases = await openReleases({ ...flags, readOnly: true });
  const namesVersions = /^\d+\.\d+\.\d+[^/]*$/.test(words[1] ?? '');
  const builds = namesVersions
    ? parseVersionNames(words)
    : await Promise.all(words.map(async (dist) => (await readBuild(dist)).manifest));
  const names = builds.map(({ module, version }) => `${module} ${version}`).join(', ');
  printResult(flags, names, await releases.check(builds));
}

async function readNewApi(file: string | undefined): Promise<ApiOperations> {
  const settings = readSettings();
  if (file) return readApiOperations(settings, file);
  // Loading the whole API would slow every other check.
  const { ownApi } = await import('./own-api');
  const { readShopFolder } = await import('../shop-folder/shop-folder');
  return ownApi(await readShopFolder(settings));
}

function printResult(flags: JsonOption, subject: string, result: CheckResult): void {
  const compatible = result.problems.length === 0;
  printData(flags, { compatible, ...result }, ({ problems, warnings }) =>
    [
      ...warnings.map((warning) => `Warning: ${warning}`),
      ...problems,
      `${subject} ${compatible ? 'can' : 'cannot'} go live.`,
    ].join('\n'),
  );
  if (!compatible) process.exitCode = 1;
}
