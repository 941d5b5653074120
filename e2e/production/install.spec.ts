import { execFile } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { promisify } from 'node:util';
import { buyAndSignUp } from '../start/buy-and-sign-up';
import { root, runCommand, temporaryFolder } from '../support/command';
import { expect, test } from '../support/test';

test.use({ baseURL: undefined });

async function run(cwd: string, program: string, ...args: string[]) {
  // Under `npm test`, this variable would point npm back at the checkout.
  const { npm_config_local_prefix, ...env } = process.env;
  return (await promisify(execFile)(program, args, { cwd, env })).stdout;
}

test('the packed package installs in an empty folder, sells, and fills a production store', async ({
  page,
  startShop,
}) => {
  test.setTimeout(420_000);
  const cwd = temporaryFolder();
  writeFileSync(path.join(cwd, 'package.json'), '{}');
  const packed = await run(root, 'npm', 'pack', '--ignore-scripts', '--pack-destination', cwd);
  const tarball = `./${packed.trim().split('\n').at(-1)}`;
  await run(cwd, 'npm', 'install', '--prefer-offline', '--no-audit', '--no-fund', tarball);
  expect(await run(cwd, 'npx', '--no-install', 'aerodeck', '--help')).toContain('Usage: aerodeck');

  const installed = { cwd, bin: path.join(cwd, 'node_modules/.bin/aerodeck') };
  const shop = await startShop({ DATABASE_URL: '' }, installed);
  await buyAndSignUp(page, shop);

  const env = { SHOP_URL: shop.url, PADDLE_ENVIRONMENT: 'test', RELEASE_STORE: temporaryFolder() };
  const published = await runCommand(['release', 'publish', '--bundled'], env, installed);
  expect(published).toMatchObject({ status: 0 });
  const { stdout } = await runCommand(['release', 'status'], env, installed);
  for (const module of ['shell', 'catalogue', 'account', 'auth']) {
    expect(stdout).toMatch(new RegExp(`${module} +\\d+\\.\\d+\\.\\d+-`));
  }
});
