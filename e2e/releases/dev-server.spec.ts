import { spawn } from 'node:child_process';
import { once } from 'node:events';
import path from 'node:path';
import { copyModule, editFile, moduleCommand, servedVersion, untilServed } from './builds';
import { expect, test } from './test';

test('a module under development updates inside the running shop, with no page load', async ({
  page,
  startShop,
}) => {
  test.slow();
  const shop = await startShop();
  const released = await servedVersion(shop, 'account');
  const dir = copyModule('mfe-account');
  const env = { PATH: process.env.PATH, DATA_DIR: shop.dataDir };
  const server = spawn(process.execPath, [moduleCommand, 'dev'], {
    cwd: dir,
    env,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  try {
    await new Promise((resolve, reject) => {
      server.stdout.on('data', (text) => /is served from/.test(text) && resolve(undefined));
      server.on('exit', () => reject(new Error('The development server ended.')));
    });
    await page.goto(`${shop.url}/licenses`);
    await expect(page.locator('[data-module=account]')).toHaveAttribute('data-version', 'dev');
    await expect(page.getByRole('tab', { name: 'Create Account' })).toBeVisible();
    const opened = await page.evaluate(() => performance.timeOrigin);

    editFile(path.join(dir, 'src/pages/licences.tsx'), (text) =>
      text.replace('title="My licences"', 'title="Keys"'),
    );
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Keys');
    expect(await page.evaluate(() => performance.timeOrigin)).toBe(opened);
    await page.close();
  } finally {
    if (server.kill('SIGKILL')) await once(server, 'exit');
  }
  await untilServed(shop, 'account', released);
});
