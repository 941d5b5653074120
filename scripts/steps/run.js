import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('../..', import.meta.url));
export const cache = path.join(root, 'node_modules/.cache/aerodeck');

/** Progress goes to standard error, which leaves standard output to the command that follows. */
export function announce(message) {
  console.error(`\n▸ ${message}`);
}

/** Runs a program in the root folder, shows its output and says whether it succeeded. */
export function run(program, args, env = {}) {
  const { status } = spawnSync(program, args, {
    cwd: root,
    env: { ...process.env, ...env },
    stdio: ['ignore', 2, 2],
    shell: process.platform === 'win32' && program === 'npm',
  });
  return status === 0;
}

export function runOrExit(program, args, env) {
  if (!run(program, args, env)) process.exit(1);
}

/** The first of these programs on the PATH, or else in one of the other folders. */
export function findProgram(names, otherFolders = []) {
  const folders = [...(process.env.PATH ?? '').split(path.delimiter), ...otherFolders];
  return folders
    .flatMap((folder) => names.map((name) => path.join(folder, name)))
    .find((file) => existsSync(file));
}
