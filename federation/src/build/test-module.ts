import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createRequire } from 'node:module';
import path from 'node:path';
import type { Project } from './project';

/**
 * Runs a module's lint, types, Jest and browser tests, and names those that failed. The runners
 * take their settings from `home`. Where that holds several modules, each has its browser tests in
 * `e2e/<name>/`.
 */
export async function testModule({ dir, config }: Project, home: string): Promise<string[]> {
  const { resolve } = createRequire(path.join(dir, 'package.json'));
  const node = [process.execPath, '--no-warnings=ExperimentalWarning'];
  const only = (folder: string): string[] => (home === dir ? [] : [`/${folder}/`]);
  const jest = [...node, '--experimental-vm-modules', resolve('jest/bin/jest')];
  const playwright = [...node, resolve('@playwright/test/cli'), 'test'];

  const checks = async (): Promise<string[]> => [
    ...(await run('lint', dir, ['npm', 'run', '--silent', 'lint'])),
    ...(await run('types', dir, [...node, resolve('typescript/bin/tsc')])),
    ...(await run('Jest', home, [...jest, '--passWithNoTests', ...only(path.basename(dir))])),
  ];
  const browser = [...playwright, '--pass-with-no-tests', ...only(`e2e/${config.name}`)];
  // Browser tests often wait for a server, and the others fill those gaps.
  return (await Promise.all([checks(), run('browser tests', home, browser)])).flat();
}

async function run(
  name: string,
  cwd: string,
  [program = '', ...args]: string[],
): Promise<string[]> {
  const shell = process.platform === 'win32' && program === 'npm';
  const [status] = await once(spawn(program, args, { cwd, shell, stdio: 'inherit' }), 'exit');
  return status === 0 ? [] : [name];
}
