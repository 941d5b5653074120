import { appendFileSync, existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { parseEnv } from 'node:util';
import { launch, runCommand, temporaryFolder } from '../support/command';
import { postgresUrl } from '../support/database';
import { startServices } from '../support/production';
import { send } from '../support/shop-client';
import { expect, newEmail } from '../support/test';
import { buildImage } from './dockerfile';
import { copyTarballs, run, test } from './packed';

test.skip(!postgresUrl, 'Needs TEST_DATABASE_URL');
test.describe.configure({ timeout: 420_000 });

test("the Dockerfile's commands and the settings of init end in a shop that is ready, sells and stops", async ({
  installed,
}) => {
  const dir = temporaryFolder();
  copyTarballs(installed.cwd, dir, ['package.json', 'package-lock.json']);
  const said = await run(dir, [installed.bin, 'init', '.', '--name', 'Kestrel']);
  expect(said).toContain('PADDLE_API_KEY is not set.');
  const early = await runCommand(['serve'], {}, { ...installed, cwd: dir });
  expect(early.stderr).toContain('10 settings need attention.');

  const { shop, settings, close } = await startServices();
  try {
    const given = {
      ...settings,
      MAIL_FROM: 'Kestrel <shop@example.com>',
      SUPPORT_URL: `${shop.url}/support`,
    };
    const file = path.join(dir, '.env');
    for (const pair of Object.entries(given)) appendFileSync(file, `${pair.join('=')}\n`);

    const image = await buildImage(dir);
    expect(image).toMatchObject({ user: 'node', env: { HOST: '0.0.0.0' } });
    expect(existsSync(path.join(image.folder, '.env'))).toBe(false);

    const env = { ...image.env, ...parseEnv(readFileSync(file, 'utf8')), HOST: '127.0.0.1' };
    const [program, bin] = image.entrypoint;
    expect(program).toBe('node');
    const start = (...args: string[]) => launch(args, env, { bin, cwd: image.folder });
    const checkHealth = () => run(image.folder, image.healthCheck, env);

    for (const step of ['release publish --bundled', 'catalogue sync']) {
      expect(await start(...step.split(' ')).ended).toMatchObject({ status: 0 });
    }
    await expect(checkHealth()).rejects.toThrow();
    const server = start(...image.command);
    await server.printed(/"msg":"ready"/);
    await checkHealth();

    expect(await (await send(shop.url)).text()).toContain('Kestrel');
    const line = { product: 'kestrel-suite-b737-annual', quantity: 1 };
    const [key] = (await shop.buy(newEmail(), [line])).keys;
    const body = { key, deviceId: 'tablet', deviceName: 'The tablet' };
    expect(await shop.api('/api/activations', { body })).toHaveProperty('token');
    expect(await server.stop(image.stopSignal)).toMatchObject({ status: 0 });
  } finally {
    await close();
  }
});
