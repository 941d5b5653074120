import { execFile } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { promisify } from 'node:util';
import { root, temporaryFolder, type CommandOptions, type Env } from '../support/command';
import { test as base } from '../support/test';

/** Runs a program as from a terminal of its own. It must succeed. */
export async function run(cwd: string, command: string[], settings: Env = {}) {
  // These would point npm back at the checkout, and tell Playwright that it is a worker.
  const own = Object.entries(process.env).filter(
    ([name]) => !/^(npm_config_local_prefix|PLAYWRIGHT_JSON_.*|PW_.*|TEST_.*)$/.test(name),
  );
  const env = { ...Object.fromEntries(own), ...settings };
  const [program, ...args] = command;
  const { stdout } = await promisify(execFile)(program, args, { cwd, env }).catch((error) => {
    throw new Error(`${error.message}\n${error.stdout}`);
  });
  return stdout;
}

export const install = ['npm', 'install', '--prefer-offline', '--no-audit', '--no-fund'];

export const test = base.extend<object, { installed: Required<CommandOptions>; project: string }>({
  baseURL: undefined,

  /** The packed package, installed in an empty folder. */
  installed: [
    async ({}, use) => {
      const cwd = temporaryFolder();
      writeFileSync(path.join(cwd, 'package.json'), '{}');
      const packed = await run(root, [
        'npm',
        'pack',
        '--ignore-scripts',
        '--pack-destination',
        cwd,
      ]);
      await run(cwd, [...install, `./${packed.trim().split('\n').at(-1)}`]);
      await use({ cwd, bin: path.join(cwd, 'node_modules/.bin/aerodeck') });
    },
    { scope: 'worker', timeout: 300_000 },
  ],

  /** The module `courses`, as that package creates it in another empty folder, installed. */
  project: [
    async ({ installed }, use) => {
      const dir = temporaryFolder();
      await run(installed.cwd, [installed.bin, 'module', 'create', 'courses', '--dir', dir]);
      await run(dir, install);
      await use(dir);
    },
    { scope: 'worker', timeout: 300_000 },
  ],
});
