import { existsSync } from 'node:fs';
import path from 'node:path';
import { editFile, readManifest } from '../releases/builds';
import { buyAndSignUp } from '../start/buy-and-sign-up';
import { launch, runCommand, temporaryFolder } from '../support/command';
import { expectAccessible, signIn } from '../support/pages';
import { freePort } from '../support/ports';
import { expect } from '../support/test';
import { run, test } from './packed';

test.describe.configure({ timeout: 420_000 });

test('the packed package installs in an empty folder, sells, and fills a production store', async ({
  page,
  startShop,
  installed,
  allowErrors,
}) => {
  allowErrors(/401 .*api\/admin\/me/);
  const help = await run(installed.cwd, ['npx', '--no-install', 'aerodeck', '--help']);
  expect(help).toContain('Usage: aerodeck');

  const shop = await startShop({ DATABASE_URL: '' }, installed);
  await buyAndSignUp(page, shop);
  await page.goto(`${shop.url}/console`);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('The console is for staff');

  const env = { SHOP_URL: shop.url, PADDLE_ENVIRONMENT: 'test', RELEASE_STORE: temporaryFolder() };
  const published = await runCommand(['release', 'publish', '--bundled'], env, installed);
  expect(published).toMatchObject({ status: 0 });
  const { stdout } = await runCommand(['release', 'status'], env, installed);
  for (const module of ['shell', 'catalogue', 'account', 'auth', 'console']) {
    expect(stdout).toMatch(new RegExp(`${module} +\\d+\\.\\d+\\.\\d+-`));
  }
});

test('a new module passes its tests, and goes live with its token alone beside unchanged others', async ({
  page,
  startShop,
  installed,
  project,
}) => {
  const [report, shop] = await Promise.all([
    run(project, ['npm', 'test'], { FIRST_TEST_PORT: '24000' }),
    startShop({}, installed),
  ]);
  expect(report).toContain('2 passed');
  await run(project, ['npm', 'run', 'build']);
  expect(readManifest(path.join(project, 'dist')).needs.api).toEqual(['GET /api/licence-summary']);

  const served = async () => (await shop.api('/release.json')).modules;
  const before = await served();
  const created = await shop.cli('tokens', 'create', 'courses-ci', '--module', 'courses', '--json');
  const env = { SHOP_URL: shop.url, AERODECK_TOKEN: JSON.parse(created.stdout).token };
  const release = (...args: string[]) =>
    run(project, ['npx', '--no-install', 'aerodeck', 'release', ...args], env);
  await release('check', 'dist');
  const { version } = JSON.parse(await release('publish', 'dist', '--json'));
  await release('promote', 'courses', version);
  await expect.poll(async () => (await served()).courses?.version).toBe(version);
  expect(await served()).toEqual({ ...before, courses: expect.anything() });

  const user = await shop.createUser();
  await shop.buy(user.email, [{ product: 'aerodeck-suite-b737-annual', quantity: 1 }]);
  await page.goto(shop.url);
  await page.getByRole('banner').getByRole('link', { name: 'Courses' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Courses');
  await expectAccessible(page);
  await page.getByRole('link', { name: 'your account' }).click();
  await signIn(page, user);
  await expect(page.getByRole('region', { name: 'Courses' })).toContainText('You have 1 licence.');
  await expectAccessible(page);
});

test("a new module's dev command starts a shop, shows an edit at the printed address, and ends both", async ({
  page,
  project,
}) => {
  const port = await freePort();
  const bin = path.join(project, 'node_modules/.bin/aerodeck-module');
  // This names the shop that the team releases to.
  const env = { PORT: `${port}`, SHOP_URL: 'http://localhost:1' };
  const dev = launch(['dev'], env, { bin, cwd: project });
  const url = `http://localhost:${port}/courses`;
  try {
    expect(await dev.printed(/is served from/)).toContain(url);
    expect(existsSync(path.join(project, '.data/secrets.env'))).toBe(true);
    await page.goto(url);
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Courses');
    editFile(path.join(project, 'src/home.tsx'), (text) => text.replace('"Courses"', '"Lessons"'));
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Lessons');
    await page.close();
  } finally {
    await dev.stop('SIGINT');
  }
  await expect(fetch(url)).rejects.toThrow();
});
