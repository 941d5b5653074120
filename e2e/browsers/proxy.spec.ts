import { interactive } from '../support/pages';
import { expect, test } from '../support/test';

test('pages and files ask proxies to leave them as they are', async ({ request, shop }) => {
  const { url } = (await shop.api('/release.json')).modules.shell;
  for (const path of ['/', '/nowhere', '/embed.js', '/release.json', `${url}site.js`]) {
    expect((await request.get(path)).headers()['cache-control'], path).toContain('no-transform');
  }
});

test('when a proxy edits the scripts the page says so, and Reload recovers', async ({
  page,
  allowErrors,
}) => {
  allowErrors(/integrity/);
  await page.route('**/modules/**/*.js', async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: `${await response.text()}\n/* checked by a proxy */` });
  });
  await page.goto('/buy-fms-trainer/B738');
  await expect(page.getByRole('alert')).toContainText('This page could not start');
  await expect(page.getByRole('alert')).toBeInViewport();

  await page.unrouteAll({ behavior: 'wait' });
  await page.getByRole('button', { name: 'Reload' }).click();
  await interactive(page);
  await expect(page.getByRole('alert')).toBeHidden();
});

test('a shell that throws as it starts says so', async ({ page, allowErrors }) => {
  allowErrors(/too old/);
  await page.addInitScript(() => {
    JSON.parse = () => {
      throw new Error('This browser is too old.');
    };
  });
  await page.goto('/');
  await expect(page.getByRole('alert')).toContainText('This page could not start');
});

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false });

  test('the page says what that costs', async ({ page }) => {
    await page.goto('/buy-fms-trainer');
    await expect(page.locator('noscript p')).toBeInViewport();
  });
});
