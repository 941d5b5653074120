import { createHash } from 'node:crypto';
import * as fs from 'node:fs';
import { availableParallelism } from 'node:os';
import path from 'node:path';
import { install } from './install.js';
import { announce, cache, root, runOrExit } from './run.js';
import { moduleFolders, workspaces } from './workspaces.js';

const lastBuild = path.join(cache, 'last-build');

/** Changes whenever a file does that the build reads or writes. */
function fingerprint() {
  const hash = createHash('sha256');
  const visit = (file) => {
    const stats = fs.statSync(file, { throwIfNoEntry: false });
    if (!stats?.isDirectory()) return hash.update(`${file} ${stats?.size} ${stats?.mtimeMs}\n`);
    for (const name of fs.readdirSync(file).sort()) {
      if (name !== 'node_modules') visit(path.join(file, name));
    }
  };
  for (const name of [...workspaces, 'bin', 'deploy', 'dist', 'docs', 'package-lock.json']) {
    visit(path.join(root, name));
  }
  return hash.digest('hex');
}

/** Puts the modules' builds beside the command, where an installed package has them. */
function bundleModules() {
  const bundled = path.join(root, 'dist/modules');
  fs.rmSync(bundled, { recursive: true, force: true });
  for (const folder of moduleFolders) {
    const target = path.join(bundled, folder.replace(/^mfe-/, ''));
    fs.cpSync(path.join(root, folder, 'dist'), target, { recursive: true });
  }
}

export function buildCommand() {
  install();
  runOrExit(process.execPath, ['cli/build.js']);
}

export function buildAll() {
  install();
  if (fs.existsSync(lastBuild) && fs.readFileSync(lastBuild, 'utf8') === fingerprint()) return;

  announce('Building the shell, the modules, the command and the module kit');
  const started = Date.now();
  const concurrency = String(Math.min(4, availableParallelism()));
  const lerna = [
    'node_modules/lerna/dist/cli.js',
    'run',
    'build',
    '--stream',
    '--no-sort',
    '--no-bail',
  ];
  runOrExit(process.execPath, [...lerna, '--concurrency', concurrency, '--loglevel', 'warn']);
  bundleModules();
  runOrExit(process.execPath, ['scripts/pack-kit.js']);

  // A file saved during the build may have come too late for it.
  if (!workspaces.some((folder) => changedSince(started, path.join(root, folder, 'src')))) {
    fs.mkdirSync(cache, { recursive: true });
    fs.writeFileSync(lastBuild, fingerprint());
  }
}

function changedSince(time, folder) {
  const names = fs.readdirSync(folder, { recursive: true });
  return names.some((name) => fs.statSync(path.join(folder, name)).mtimeMs > time);
}
