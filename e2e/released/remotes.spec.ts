import { readdirSync } from 'node:fs';
import path from 'node:path';
import { release, untilServed } from '../releases/builds';
import { expect, shownVersion, test } from '../releases/test';
import { buyAndSignUp } from '../start/buy-and-sign-up';
import { unpackDataDir } from '../stored-data/archive';
import { root } from '../support/command';
import { signIn } from '../support/pages';

test("the remotes built at commit 8189f70 sell, sign in and show licences in today's shell", async ({
  page,
  startShop,
}) => {
  const shop = await startShop();
  const builds = unpackDataDir(path.join(root, 'e2e/released/8189f70.tar.br'));
  const versions: Record<string, string> = {};
  for (const folder of readdirSync(builds)) {
    const { module, version } = await release(shop, 'publish', path.join(builds, folder));
    versions[module] = version;
  }
  await release(shop, 'promote', ...Object.entries(versions).flat());
  await untilServed(shop, 'catalogue', versions.catalogue);

  // Today's builds are their fallbacks, and would hide a failure.
  const loaded = new Set<string>();
  page.on('request', (request) => {
    const [, module, version] = /\/modules\/([^/]+)\/([^/]+)\//.exec(request.url()) ?? [];
    if (module && module !== 'shell') loaded.add(`${module} ${version}`);
  });

  const { email, key } = await buyAndSignUp(page, shop, { fillsInAddress: false });
  await page.goto(`${shop.url}/my`);
  await page.getByRole('main').getByText('Sign out.').click();
  await signIn(page, { email });
  await expect(page.getByText(key)).toBeVisible();

  expect(await shownVersion(page, 'account')).toBe(versions.account);
  expect([...loaded].sort()).toEqual([
    `account ${versions.account}`,
    `auth ${versions.auth}`,
    `catalogue ${versions.catalogue}`,
  ]);
});
