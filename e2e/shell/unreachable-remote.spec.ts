import { interactive } from '../support/pages';
import { expect, test } from '../support/test';

const widget = (page) => page.getByRole('tab', { name: 'Create Account' });
const pages = {
  catalogue: {
    path: '/buy-fms-trainer',
    content: (page) => page.getByRole('radio', { name: 'Windows' }),
  },
  account: {
    path: '/licenses',
    content: (page) => page.getByRole('heading', { name: 'My licences' }),
  },
  auth: { path: '/sign-in', content: widget },
};

for (const [module, { path, content }] of Object.entries(pages)) {
  test(`without the ${module} module the rest works, and Retry brings it back`, async ({
    page,
    allowErrors,
  }) => {
    allowErrors(new RegExp(`ERR_FAILED.*/modules/${module}/`));
    await page.route(`**/modules/${module}/**`, (route) => route.abort());

    for (const [name, other] of Object.entries(pages)) {
      if (name === module) continue;
      await page.goto(other.path);
      await interactive(page);
      await expect(other.content(page)).toBeVisible();
    }

    await page.goto(path);
    const retry = page.getByRole('button', { name: 'Retry' });
    await expect(retry).toBeVisible();
    await page.getByRole('link', { name: 'About' }).click();
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('About Aerodeck');
    await page.goBack();
    await expect(retry).toBeVisible();

    await page.unrouteAll({ behavior: 'wait' });
    await retry.click();
    await expect(content(page)).toBeVisible();
    await expect(page.locator(`[data-module=${module}]`)).toBeVisible();
  });
}

test('after a moment offline, the next link to that module works', async ({
  page,
  allowErrors,
}) => {
  allowErrors(/ERR_FAILED.*\/modules\/catalogue\//);
  await page.goto('/about');
  await interactive(page);
  await page.route('**/modules/catalogue/**', (route) => route.abort());
  await page.getByRole('link', { name: 'Suite', exact: true }).click();
  await expect(page.getByRole('button', { name: 'Retry' })).toBeVisible();
  await page.unrouteAll({ behavior: 'wait' });
  await page.getByRole('link', { name: 'FMS Trainer', exact: true }).click();
  await expect(pages.catalogue.content(page)).toBeVisible();
});
