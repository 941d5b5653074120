import { spawn, spawnSync } from 'node:child_process';
import { constants, setPriority } from 'node:os';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('../..', import.meta.url));
export const cache = path.join(root, 'node_modules/.cache/aerodeck');

/** Progress goes to standard error, which leaves standard output to the command that follows. */
export function announce(message) {
  console.error(`\n▸ ${message}`);
}

function spawnOptions(program, env) {
  return {
    cwd: root,
    env: { ...process.env, ...env },
    stdio: ['ignore', 2, 2],
    shell: process.platform === 'win32' && program === 'npm',
  };
}

/** Runs a program in the root folder, shows its output and says whether it succeeded. */
export function run(program, args, env) {
  return spawnSync(program, args, spawnOptions(program, env)).status === 0;
}

/** As `run`, but beside other work, and on the processor time which that leaves over. */
export function runInBackground(program, args) {
  return new Promise((resolve, reject) => {
    const child = spawn(program, args, spawnOptions(program));
    child.on('error', reject).on('exit', (status) => resolve(status === 0));
    if (child.pid) setPriority(child.pid, constants.priority.PRIORITY_LOW);
  });
}

export function runOrExit(program, args, env) {
  if (!run(program, args, env)) process.exit(1);
}
