import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { announce, root, runOrExit } from './run.js';

function lockedPackages(name) {
  const file = path.join(root, name);
  return existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')).packages : {};
}

/** npm keeps a lock file of its own in node_modules, which says what is there now. */
function isInstalled() {
  const installed = lockedPackages('node_modules/.package-lock.json');
  return Object.entries(lockedPackages('package-lock.json'))
    .filter(([place]) => place.includes('node_modules/'))
    .every(([place, wanted]) =>
      installed[place] ? installed[place].version === wanted.version : wanted.optional,
    );
}

export function install() {
  if (isInstalled()) return;
  announce('Installing packages (about a minute the first time)');
  // No package needs an install script, and the root's own would start this again.
  runOrExit('npm', ['ci', '--ignore-scripts', '--include=dev', '--loglevel=error'], {
    npm_config_dry_run: 'false',
    npm_config_global: 'false',
  });
}
