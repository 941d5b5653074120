import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { copyTarballs, installInto, run, test } from '../production/packed';
import { buyAndSignUp } from '../start/buy-and-sign-up';
import { unpackDataDir } from '../stored-data/archive';
import { launch, root, temporaryFolder } from '../support/command';
import { postgresUrl } from '../support/database';
import { publisherSettings, startServices } from '../support/production';
import { expect, newEmail } from '../support/test';

const suite = [{ product: 'aerodeck-suite-b737-annual', quantity: 1 }];

test.skip(!postgresUrl, 'Needs TEST_DATABASE_URL');
test.describe.configure({ timeout: 600_000 });

/** Installs the package of commit 8189f70, with the dependencies that it names. */
async function installReleased() {
  const unpack = (name: string) => unpackDataDir(path.join(root, `e2e/released/${name}.tar.br`));
  const [files, remotes, cwd] = [unpack('8189f70-server'), unpack('8189f70'), temporaryFolder()];
  for (const name of readdirSync(remotes)) {
    const to = path.join(files, 'dist/modules', name.replace('mfe-', ''));
    cpSync(path.join(remotes, name), to, { recursive: true });
  }
  // Not `npm pack`, which would try to build it again.
  const staged = temporaryFolder();
  cpSync(files, path.join(staged, 'package'), { recursive: true });
  const tarball = './aerodeck-1.0.0.tgz';
  await run(staged, ['tar', '-czf', path.join(cwd, tarball), 'package']);
  return installInto(cwd, tarball);
}

/** The commands under each numbered step of the manual. */
function documentedSteps() {
  const manual = readFileSync(path.join(root, 'docs/upgrading.md'), 'utf8');
  const [, section] = manual.split(/^## /m);
  return section
    .split(/^\d\. /m)
    .slice(1)
    .map((step) => /```sh\n(.*?)```/s.exec(step)?.[1].trim() ?? '');
}

test('a running shop of commit 8189f70 is upgraded by the manual, and loses no key, order or module', async ({
  page,
  installed,
}) => {
  const place = await installReleased();
  const { shop, settings, close } = await startServices();
  try {
    const pairs = Object.entries({ ...publisherSettings, ...settings });
    writeFileSync(path.join(place.cwd, '.env'), pairs.map((pair) => pair.join('=')).join('\n'));
    const type = (commands: string) =>
      run(place.cwd, ['sh', '-ec', commands], {
        DATABASE_URL: settings.DATABASE_URL,
        npm_config_prefer_offline: 'true',
        npm_config_audit: 'false',
        npm_config_yes: 'false',
      });
    async function serve() {
      const server = launch(['serve'], {}, place);
      await server.printed(/"msg":"ready"/);
      return server;
    }
    const liveVersions = async () =>
      Object.entries<{ version: string }>((await shop.api('/release.json')).modules)
        .map(([module, { version }]) => `${module} ${version}`)
        .sort();
    const hasRoute = async (route: string) => route in (await shop.api('/api/openapi.json')).paths;

    await type('npx aerodeck release publish --bundled && npx aerodeck catalogue sync');
    const old = await serve();
    expect(await hasRoute('/api/updates')).toBe(false);
    const owner = await shop.createUser();
    const [key] = (await shop.buy(owner.email, suite)).keys;
    const device = (deviceId: string) => ({ body: { key, deviceId, deviceName: deviceId } });
    await shop.api('/api/activations', device('tablet'));
    const open = await shop.order(owner.email, suite);
    const paidMeanwhile = await shop.order(newEmail(), suite);
    const oldVersions = await liveVersions();

    const [check, , backUp, install, start, publish] = documentedSteps();
    copyTarballs(installed.cwd, place.cwd);
    expect(await type(check)).toContain('This server can go live.');
    await shop.buy(newEmail(), suite);
    expect(await old.stop()).toMatchObject({ status: 0 });
    await shop.pay(paidMeanwhile.transactionId);
    await type(backUp);
    await type(install);
    expect(path.join(place.cwd, start)).toBe(`${place.bin} serve`);
    const server = await serve();
    expect(await hasRoute('/api/updates')).toBe(true);

    await shop.pay(open.transactionId);
    const { keys } = await shop.fulfilled(open);
    expect(keys).toHaveLength(1);
    expect((await shop.fulfilled(paidMeanwhile)).keys).toHaveLength(1);
    expect(await shop.api('/api/activations/refresh', device('tablet'))).toHaveProperty('token');
    expect(await shop.api('/api/activations', device('desktop'))).toHaveProperty('token');
    const { licences } = await shop.api('/api/licences', { token: owner.idToken });
    expect(licences.map((licence) => licence.key).sort()).toEqual([key, ...keys].sort());

    expect(await liveVersions()).toEqual(oldVersions);
    await buyAndSignUp(page, shop, { fillsInAddress: false });
    await page.evaluate(() => localStorage.clear());
    await page.goto('about:blank');

    const [, promote] = (await type(publish)).split('To make them live: ');
    await type(`npx ${promote}`);
    await expect
      .poll(async () => (await liveVersions()).filter((one) => oldVersions.includes(one)))
      .toEqual([]);
    await buyAndSignUp(page, shop);
    await page.close();
    await server.stop();
  } finally {
    await close();
  }
});
