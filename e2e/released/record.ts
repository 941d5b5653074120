// Builds a released commit from that commit's own source and packages:
//   npx tsx e2e/released/record.ts <commit>
// One archive holds its remotes, and another the rest of its package. Neither is ever replaced.
import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, readdirSync } from 'node:fs';
import path from 'node:path';
import { packDataDir } from '../stored-data/archive';
import { root, temporaryFolder } from '../support/command';

const [commit] = process.argv.slice(2);
if (!commit) throw new Error('Name the commit.');

const checkout = temporaryFolder();
// Under npx, this variable would point npm back at today's checkout.
const { npm_config_local_prefix, ...env } = process.env;
const run = (program: string, ...args: string[]) =>
  execFileSync(program, args, { cwd: checkout, env, stdio: 'inherit' });

/** `files` says where in the archive each file of the checkout goes. */
function record(name: string, workspaces: string[], files: Record<string, string>) {
  const archive = path.join(root, `e2e/released/${name}.tar.br`);
  if (existsSync(archive)) return;
  for (const workspace of workspaces) run('npm', 'run', 'build', '--workspace', workspace);
  const folder = temporaryFolder();
  for (const [from, to] of Object.entries(files)) {
    cpSync(path.join(checkout, from), path.join(folder, to), { recursive: true });
  }
  packDataDir(folder, archive);
}

run('git', 'clone', '--quiet', '--no-checkout', root, '.');
run('git', 'checkout', '--quiet', commit);
run('npm', 'ci', '--ignore-scripts', '--prefer-offline');

const remotes = readdirSync(checkout).filter((name) => name.startsWith('mfe-'));
record(commit, remotes, Object.fromEntries(remotes.map((name) => [`${name}/dist`, name])));
record(`${commit}-server`, ['shell', 'cli'], {
  'package.json': 'package.json',
  bin: 'bin',
  dist: 'dist',
  'shell/dist': 'dist/modules/shell',
});
