import path from 'node:path';
import { unpackDataDir } from '../stored-data/archive';
import { root, runCommand, temporaryFolder } from '../support/command';
import { postgresUrl } from '../support/database';
import { prepareProduction } from '../support/production';
import { send } from '../support/shop-client';
import { expect, test } from '../support/test';

test.use({ baseURL: undefined });
test.skip(!postgresUrl, 'Needs TEST_DATABASE_URL');

test('serve waits for modules that can show a new folder, and then renames at Paddle', async () => {
  test.slow();
  const production = await prepareProduction();
  try {
    const released = unpackDataDir(path.join(root, 'e2e/released/8189f70.tar.br'));
    const published = await production.cli(
      'release',
      'publish',
      path.join(released, 'mfe-catalogue'),
      '--json',
    );
    const old = ['catalogue', JSON.parse(published.stdout).version];
    const sample = await production.serve();
    expect(await production.cli('release', 'promote', ...old)).toMatchObject({ status: 0 });
    await sample.stop();

    const SHOP_DIR = path.join(temporaryFolder(), 'shop');
    await runCommand(['init', SHOP_DIR, '--name', 'Kestrel']);
    const own = { SHOP_DIR, TERMS_URL: '' };
    const cli = (...args: string[]) => runCommand(args, { ...production.env, ...own });
    const reason = `${old.join(' ')} cannot show the Suites at /buy-kestrel-suite`;
    expect(await cli('serve')).toMatchObject({
      status: 1,
      stderr: expect.stringContaining(reason),
    });
    expect((await cli('release', 'check', '--server')).stdout).toContain(reason);

    const { stdout } = await cli('release', 'publish', '--bundled');
    expect(await cli(...stdout.trim().split('aerodeck ')[1].split(' '))).toMatchObject({
      status: 0,
    });
    const shop = await production.serve(own);
    expect((await cli('release', 'promote', ...old)).stderr).toContain(reason);
    expect((await shop.api('/api/pages/terms')).html).toContain('Kestrel');

    await expect.poll(shop.output).toContain('Names at Paddle were updated');
    const { PADDLE_API_URL, PADDLE_API_KEY: token } = production.env;
    const products = await (
      await send(`${PADDLE_API_URL}/products?per_page=200`, { token })
    ).text();
    expect(products).toContain('"name":"Kestrel B737 Suite user licence"');
    expect(products).not.toContain('Aerodeck');
  } finally {
    await production.close();
  }
});
