import { spawn } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import path from 'node:path';

const ownCommand = createRequire(import.meta.url).resolve('@aerodeck/cli/bin/aerodeck.js');

export type Env = Record<string, string | undefined>;

export interface CommandOptions {
  /** The command's file. By default, the kit's own. */
  bin?: string;
  cwd?: string;
}

const scratch = mkdtempSync(path.join(tmpdir(), 'aerodeck-test-'));
const running = new Set<ReturnType<typeof spawn>>();

process.on('exit', () => {
  for (const child of running) child.kill('SIGKILL');
  rmSync(scratch, { recursive: true, force: true, maxRetries: 5 });
});

/** An empty folder that goes when the worker ends. */
export function temporaryFolder() {
  return mkdtempSync(path.join(scratch, 'folder-'));
}

/** Starts the command with these settings alone: nothing of the developer's own reaches it. */
export function launch(args: string[], env: Env = {}, options: CommandOptions = {}) {
  const { bin = ownCommand, cwd = temporaryFolder() } = options;
  const child = spawn(process.execPath, [bin, ...args], {
    cwd,
    env: { PATH: process.env.PATH, ...env },
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  running.add(child);
  let stdout = '';
  let stderr = '';
  child.stdout.setEncoding('utf8').on('data', (text) => (stdout += text));
  child.stderr.setEncoding('utf8').on('data', (text) => (stderr += text));
  const ended = new Promise<{ status: number | null; stdout: string; stderr: string }>((resolve) =>
    child.on('close', (status) => {
      running.delete(child);
      resolve({ status, stdout, stderr });
    }),
  );

  return {
    pid: child.pid,
    ended,
    output: () => stdout + stderr,
    /** Resolves with standard output once it matches. */
    printed: (pattern: RegExp) =>
      new Promise<string>((resolve, reject) => {
        const check = () => {
          if (!pattern.test(stdout)) return;
          child.stdout.off('data', check);
          resolve(stdout);
        };
        child.stdout.on('data', check);
        check();
        void ended.then(() => reject(new Error(`aerodeck ${args[0]} ended:\n${stdout}${stderr}`)));
      }),
    stop(signal: NodeJS.Signals = 'SIGTERM') {
      child.kill(signal);
      return ended;
    },
  };
}

export type Launched = ReturnType<typeof launch>;

/** Runs the command to its end. */
export function runCommand(args: string[], env?: Env, options?: CommandOptions) {
  return launch(args, env, options).ended;
}
