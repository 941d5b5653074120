// Builds the remotes of a released commit from that commit's own source and packages:
//   npx tsx e2e/released/record.ts <commit>
import { execFileSync } from 'node:child_process';
import { cpSync, readdirSync } from 'node:fs';
import path from 'node:path';
import { packDataDir } from '../stored-data/archive';
import { root, temporaryFolder } from '../support/command';

const [commit] = process.argv.slice(2);
if (!commit) throw new Error('Name the commit.');

const [checkout, builds] = [temporaryFolder(), temporaryFolder()];
// Under npx, this variable would point npm back at today's checkout.
const { npm_config_local_prefix, ...env } = process.env;
const run = (program: string, ...args: string[]) =>
  execFileSync(program, args, { cwd: checkout, env, stdio: 'inherit' });

run('git', 'clone', '--quiet', '--no-checkout', root, '.');
run('git', 'checkout', '--quiet', commit);
run('npm', 'ci', '--ignore-scripts', '--prefer-offline');
for (const folder of readdirSync(checkout).filter((name) => name.startsWith('mfe-'))) {
  run('npm', 'run', 'build', '--workspace', folder);
  cpSync(path.join(checkout, folder, 'dist'), path.join(builds, folder), { recursive: true });
}
packDataDir(builds, path.join(root, `e2e/released/${commit}.tar.br`));
