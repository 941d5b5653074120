import { readFileSync, statSync } from 'node:fs';
import path from 'node:path';
import { signIn } from '../support/pages';
import { expect, test } from '../support/test';
import { buyAndSignUp } from './buy-and-sign-up';

test.use({ baseURL: undefined });

test('a visitor buys a licence and finds it in the account, also after a restart and a kill', async ({
  page,
  startShop,
}) => {
  test.slow();
  const shop = await startShop({ DATABASE_URL: '' });
  expect(shop.output()).toContain(shop.url);
  const secretsFile = path.join(shop.dataDir, 'secrets.env');
  const secrets = readFileSync(secretsFile, 'utf8');
  expect(statSync(secretsFile).mode & 0o777).toBe(0o600);

  const { email, key } = await buyAndSignUp(page, shop);

  await page.goto('about:blank');
  expect(await shop.stop('SIGINT')).toMatchObject({ status: 0, stderr: '' });
  await shop.restart();
  await page.goto(`${shop.url}/licenses`);
  await expect(page.getByText(key)).toBeVisible();

  await page.evaluate(() => localStorage.clear());
  await page.goto('about:blank');
  await shop.stop('SIGKILL');
  await shop.restart();
  await page.goto(`${shop.url}/sign-in?next=/licenses`);
  await signIn(page, { email });
  await expect(page.getByText(key)).toBeVisible();
  expect(readFileSync(secretsFile, 'utf8')).toBe(secrets);
});
