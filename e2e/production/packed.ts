import { execFile } from 'node:child_process';
import { copyFileSync, readdirSync, writeFileSync } from 'node:fs';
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

/** Packs the checkout into a folder, and gives the tarball's name. */
async function packInto(folder: string) {
  const packed = await run(root, ['npm', 'pack', '--ignore-scripts', '--pack-destination', folder]);
  return `${packed.trim().split('\n').at(-1)}`;
}

/** Installs a tarball or a git URL as the one dependency of a folder. */
export async function installInto(cwd: string, source: string): Promise<Required<CommandOptions>> {
  writeFileSync(path.join(cwd, 'package.json'), '{}');
  await run(cwd, [...install, source]);
  return { cwd, bin: path.join(cwd, 'node_modules/.bin/aerodeck') };
}

/** Copies a folder's tarballs and other named files into an empty one. */
export function copyTarballs(from: string, to: string, others: string[] = []) {
  for (const name of [...readdirSync(from).filter((one) => one.endsWith('.tgz')), ...others]) {
    copyFileSync(path.join(from, name), path.join(to, name));
  }
}

export const test = base.extend<object, { installed: Required<CommandOptions>; project: string }>({
  baseURL: undefined,

  /** The packed package, installed in a folder that has only its tarball. */
  installed: [
    async ({}, use) => {
      const cwd = temporaryFolder();
      await use(await installInto(cwd, `./${await packInto(cwd)}`));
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
