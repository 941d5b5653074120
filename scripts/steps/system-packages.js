import { homedir } from 'node:os';
import path from 'node:path';
import { findProgram } from '../../module-kit/presets/find-program.js';
import { announce, run } from './run.js';

export const isRoot = process.getuid?.() === 0;

/** Does nothing unless this is root on Debian or one of its relatives. */
export function installFromDebian(name) {
  if (!isRoot || !findProgram(['apt-get'])) return;
  announce(`Installing ${name} with apt-get`);
  run('apt-get', ['update', '-qq']);
  run('apt-get', ['install', '-qq', '--no-install-recommends', name], {
    DEBIAN_FRONTEND: 'noninteractive',
  });
}

export function condaPrograms(name) {
  return path.join(homedir(), '.cache/aerodeck', name, 'bin');
}

/** Does nothing without micromamba. */
export function installFromConda(name) {
  if (!findProgram(['micromamba'])) return;
  announce(`Installing ${name} from conda-forge`);
  const prefix = path.dirname(condaPrograms(name));
  run('micromamba', ['create', '--yes', '--quiet', '-p', prefix, '-c', 'conda-forge', name]);
}
