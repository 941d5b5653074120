import path from 'node:path';
import { findProgram } from '../../module-kit/presets/find-program.js';
import { condaPrograms, installFromConda } from './system-packages.js';

/** The program and its first arguments, if it is installed. */
export function findLinter(name) {
  const program = findProgram([name], [condaPrograms(name)]);
  if (program !== path.join(condaPrograms(name), 'cfn-lint')) return program && [program];
  // The launcher in conda-forge's 1.47 imports a module that cfn-lint does not have.
  return [
    path.join(condaPrograms(name), 'python'),
    '-c',
    'from cfnlint.runner import main; main()',
  ];
}

/** Installs the programs that check `deploy/`. Returns a sentence about each that cannot be had. */
export function provideLinters() {
  return ['caddy', 'cfn-lint', 'docker-compose'].flatMap((name) => {
    if (!findLinter(name)) installFromConda(name);
    return findLinter(name) ? [] : `${name} is not installed.`;
  });
}
