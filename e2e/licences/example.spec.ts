import { spawnSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { root, temporaryFolder } from '../support/command';
import { expect, newEmail, test, type Shop } from '../support/test';

test.use({ baseURL: undefined });

/** A computer with the example on it. */
function computer(zone?: string) {
  const folder = temporaryFolder();
  const program = path.join(root, 'examples/activation/licence.js');
  // It is about noon there, so that no day ends during a test.
  const offset = new Date().getUTCHours() - 12;
  const env = { ...process.env, TZ: zone ?? `Etc/GMT${offset < 0 ? '' : '+'}${offset}` };
  const run = (...args: string[]) =>
    spawnSync(process.execPath, [program, ...args], { cwd: folder, env, encoding: 'utf8' });
  return { folder, run, ask: (...args: string[]) => JSON.parse(run(...args).stdout) };
}

async function buy(shop: Shop, product: string) {
  const owner = await shop.createUser();
  const { keys } = await shop.buy(owner.email, [{ product, quantity: 1 }]);
  return { token: owner.idToken, key: keys[0] };
}

test('the example activates from files, with no shop to reach', async ({ startShop }) => {
  const shop = await startShop();
  const { token, key } = await buy(shop, 'win-fms-trainer-b738-classroom-annual');
  const [first, second, third] = [computer(), computer(), computer()];
  const stick = temporaryFolder();
  const on = (name: string) => path.join(stick, name);
  writeFileSync(on('keys.json'), JSON.stringify(await shop.api('/.well-known/jwks.json')));

  mkdirSync(on('tokens'));
  for (const [index, one] of [first, second].entries()) {
    const name = `${index}.json`;
    expect(one.run('request', key, on(name)).status).toBe(0);
    const body = { files: [{ name, content: readFileSync(on(name), 'base64') }] };
    const { download } = await shop.api('/api/activations/offline/files', { token, body });
    writeFileSync(on(`tokens/${download.name}`), download.content, 'base64');
  }

  await test.step('staff list the devices, and free one', async () => {
    const [{ id, keptUntil }] = JSON.parse(
      (await shop.cli('licences', 'devices', key, '--json')).stdout,
    );
    expect(keptUntil).not.toBeNull();
    const free = () => shop.cli('licences', 'free-device', id, '--why', 'Stolen');
    expect([(await free()).status, (await free()).status]).toEqual([0, 1]);
  });
  await shop.stop();

  for (const { ask } of [first, second]) {
    const claims = ask('import', on('tokens'), on('keys.json'));
    expect(claims).toMatchObject({ offline: true, hardwareCdu: true });
    expect(claims.exp - claims.iat).toBeGreaterThan(364 * 86_400);
  }
  expect(third.run('import', on('tokens'), on('keys.json')).stderr).toContain('no token for this');
  expect(first.run('import', on('0.json')).stderr).toContain('not signed by the shop');
  expect(first.run('refresh').status).toBe(1);
  expect(first.ask('verify').offline).toBe(true);
  expect(first.ask('use', '60')).toEqual({ granted: 60, remaining: null });
});

test('the example shares the hours, counts alone in an outage, and reports that', async ({
  startShop,
}) => {
  const shop = await startShop();
  const { key } = await buy(shop, 'win-fms-trainer-b738-personal-annual');
  const [desk, laptop] = [computer(), computer()];
  for (const { run } of [desk, laptop]) run('activate', shop.url, key);
  expect(desk.ask('use', '60')).toMatchObject({ granted: 60, remaining: 180 });
  expect(laptop.ask('use', '60')).toMatchObject({ granted: 60, remaining: 120 });

  await shop.stop();
  expect(laptop.ask('use', '50')).toMatchObject({ granted: 50, remaining: 70, offline: true });
  await shop.restart();
  expect(laptop.ask('use', '60')).toMatchObject({ granted: 60, remaining: 10 });
  expect(desk.ask('use', '60')).toMatchObject({ granted: 10, remaining: 0 });
  expect(desk.run('use')).toMatchObject({ status: 1, stderr: expect.stringContaining('used up') });
});

test('the example resumes a download, and keeps none that is damaged', async ({ startShop }) => {
  const shop = await startShop();
  const product = 'aerodeck-suite-b737-annual';
  const { key } = await buy(shop, product);
  const { folder, run, ask } = computer();
  const at = (name: string) => path.join(folder, name);
  run('activate', shop.url, key);
  expect(run('download', 'setup.exe').stderr).toContain('no version');

  const build = randomBytes(300_000);
  writeFileSync(at('build.exe'), build);
  await shop.cli('downloads', 'publish', at('build.exe'), '--product', product, '--name', '2.1');
  const { latest } = ask('updates');
  expect(latest).toMatchObject({ version: '2.1', size: build.length });

  const part = at(`setup.exe.${latest.sha256.slice(0, 12)}.part`);
  writeFileSync(part, Buffer.alloc(1000));
  expect(run('download', 'setup.exe').stderr).toContain('damaged');
  expect([existsSync(part), existsSync(at('setup.exe'))]).toEqual([false, false]);

  writeFileSync(part, build.subarray(0, 100_000));
  expect(run('download', 'setup.exe').stdout).toContain('Resuming after 100000 bytes');
  expect(readFileSync(at('setup.exe')).equals(build)).toBe(true);
});

test('the example reports its hours from a zone with no name, to the licence that it has', async ({
  shop,
}) => {
  const { run, ask, folder } = computer('UTC0');
  const [first, second] = await Promise.all(
    [1, 2].map(() => buy(shop, 'win-fms-trainer-b738-personal-annual')),
  );
  run('activate', shop.url, first.key);
  expect(ask('use', '60')).toEqual({ granted: 60, remaining: 180, resetsAt: expect.any(String) });
  const file = path.join(folder, 'licence.json');
  const state = JSON.parse(readFileSync(file, 'utf8'));
  state.day.unreported.push({ requestId: 'in-an-outage', minutes: 60 });
  writeFileSync(file, JSON.stringify(state));
  run('activate', shop.url, second.key);
  expect(ask('use', '10')).toMatchObject({ remaining: 230 });
});

test('the example keeps an offline token when its seat gets a new key', async ({ shop }) => {
  const product = 'win-fms-trainer-b738-classroom-annual';
  const [{ token, key }, { run, ask, folder }] = [await buy(shop, product), computer()];
  const on = (name: string) => path.join(folder, name);
  run('request', key, 'request.json');
  const files = [{ name: 'request.json', content: readFileSync(on('request.json'), 'base64') }];
  const { download } = await shop.api('/api/activations/offline/files', { token, body: { files } });
  writeFileSync(on('lab.token'), download.content, 'base64');
  writeFileSync(on('keys.json'), JSON.stringify(await shop.api('/.well-known/jwks.json')));
  run('import', 'lab.token', 'keys.json');

  const students = [{ email: newEmail('student') }];
  await shop.api('/api/seat-assignments', { token, body: { product, students } });
  expect(run('updates').stderr).toContain('unknown-key');
  expect(ask('verify').offline).toBe(true);
});
