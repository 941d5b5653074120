import { spawn } from 'node:child_process';
import { once } from 'node:events';
import path from 'node:path';
import { prepareProduction } from '../support/production';
import { expect, startShop, test } from '../support/test';
import { editFile, moduleCommand, servedVersion, untilServed } from './builds';
import { writeCoursesModule } from './courses-module';

// One development server serves them all, with a module that was never published.
test.describe.configure({ mode: 'serial' });
test.use({ baseURL: undefined });

let shop, dir, server, releasedShell;
const edit = (file, from, to) => editFile(path.join(dir, file), (text) => text.replace(from, to));
const loadedAt = (page) => page.evaluate(() => performance.timeOrigin);
const heading = (page) => page.getByRole('heading', { level: 1 });

test.beforeAll(async () => {
  test.setTimeout(180_000);
  shop = await startShop();
  releasedShell = await servedVersion(shop, 'shell');
  dir = writeCoursesModule();
  server = spawn(process.execPath, [moduleCommand, 'dev'], {
    cwd: dir,
    env: { PATH: process.env.PATH, DATA_DIR: shop.dataDir, PORT: shop.env.PORT },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  await new Promise((resolve, reject) => {
    server.stdout.on('data', (text) => /is served from/.test(text) && resolve(undefined));
    server.on('exit', () => reject(new Error('The development server ended.')));
  });
});
test.afterAll(async () => {
  server.kill('SIGKILL');
  await shop.close();
});

test('an edit shows inside the shop, with no page load and the state kept', async ({ page }) => {
  await page.goto(shop.url);
  await page.getByRole('link', { name: 'Courses & <more>' }).click();
  await page.getByRole('button', { name: 'Seats: 0' }).click();
  const opened = await loadedAt(page);

  edit('src/list.tsx', 'All courses', 'Our courses');
  await expect(heading(page)).toHaveText('Our courses');
  edit('src/list.module.css', '20px', '30px');
  await expect(page.getByText('Holding patterns')).toHaveCSS('font-size', '30px');
  await expect(page.getByRole('button', { name: 'Seats: 1' })).toBeVisible();
  expect(await loadedAt(page)).toBe(opened);
});

test('a render error is explained in full, and saving the fix recovers', async ({
  page,
  allowErrors,
}) => {
  allowErrors(/Objects are not valid as a React child/);
  await page.goto(`${shop.url}/courses/1`);
  await expect(heading(page)).toHaveText('Course 1');
  const opened = await loadedAt(page);

  edit('src/course.tsx', 'Soon.', '{{ when: 1 }}');
  await expect(page.getByText('Objects are not valid as a React child')).toBeVisible();
  edit('src/course.tsx', '{{ when: 1 }}', 'In May.');
  await expect(page.getByText('In May.')).toBeVisible();
  expect(await loadedAt(page)).toBe(opened);
});

test('the released modules run in the development shell', async ({ page }) => {
  await page.goto(`${shop.url}/buy/b737-nc-suite/1`);
  await page.getByRole('button', { name: 'Add to cart' }).click();
  await expect(page.getByRole('link', { name: 'Cart, 1 item' })).toBeVisible();
  await page.goto(`${shop.url}/sign-in`);
  await expect(page.getByRole('tab', { name: 'Create Account' })).toBeVisible();
});

test('a signed link runs the local module in a deployed shop, for that browser alone', async ({
  page,
}) => {
  test.slow();
  const staging = await prepareProduction({ DATA_DIR: shop.dataDir });
  try {
    await staging.serve();
    const args = ['release', 'preview', 'courses', 'dev', '--path', '/courses/2'];
    const { stdout, stderr } = await staging.cli(...args);
    expect(stderr).toBe('');
    await page.goto(stdout.trim());
    await expect(heading(page)).toHaveText('Course 2');
    await expect(page.getByLabel('Preview')).toContainText('Previewing courses dev');
    edit('src/course.tsx', "'Course '", "'Lesson '");
    await expect(heading(page)).toHaveText('Lesson 2');

    const forOthers = await fetch(`${staging.url}/courses/2`);
    expect(forOthers.status).toBe(404);
    expect(forOthers.headers.get('content-security-policy')).not.toContain('127.0.0.1:*');
    await page.getByRole('link', { name: 'Leave preview' }).click();
    await expect(page.getByRole('link', { name: 'First course' })).toHaveCount(0);
    await page.close();
  } finally {
    await staging.close();
  }
});

test('the development server tells a stranger nothing', async () => {
  const { url } = (await shop.api('/release.json')).modules.courses;
  expect((await fetch(`${url}entry.js`)).status).toBe(200);
  for (const guess of ['/', '/entry.js', '/webpack-dev-server']) {
    expect((await fetch(new URL(guess, url))).status, guess).toBe(404);
  }
});

test('once the server is killed, the shop is the released one again', async () => {
  server.kill('SIGKILL');
  await once(server, 'exit');
  await untilServed(shop, 'shell', releasedShell);
  expect((await fetch(`${shop.url}/courses`)).status).toBe(404);
});
