import { expect, test } from '../support/test';

for (const path of ['/buy-fms-trainer/B738%', '/buy/hud/1%E0%A4', '/my/%zz?a=%', '/%']) {
  test(`${path} is the shop's error page, with a way home`, async ({ page, allowErrors }) => {
    allowErrors(/status of 404/);
    const response = await page.goto(path);
    expect(response.status()).toBe(404);
    expect(response.headers()).toHaveProperty('content-security-policy');
    await expect(page.getByRole('link', { name: 'Contact support' })).toBeVisible();
    await expect(page.getByRole('alert')).toHaveText('Not Found');
    await page.getByRole('link', { name: 'Go back home' }).click();
    await expect(page.getByRole('heading', { level: 1 })).toContainText('Welcome');
  });
}

test('a malformed query leaves its page working', async ({ page }) => {
  await page.goto('/buy-fms-trainer/B738?platform=ios&from=50%#%');
  await expect(page.getByRole('radio', { name: 'iOS' })).toBeChecked();
});

test('a malformed address of the API or of a file gets problem details', async ({ request }) => {
  for (const path of ['/api/orders/%', '/modules/shell/%/site.js']) {
    const response = await request.get(path);
    expect(response.status()).toBe(400);
    expect(response.headers()['content-type']).toContain('application/problem+json');
  }
});
