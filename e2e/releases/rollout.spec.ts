import { interactive } from '../support/pages';
import { relabel, release, servedVersion, untilServed } from './builds';
import { behindProxy, expect, test, visitorAt } from './test';

/** Sends one new visitor after another to the path, until the command has ended. */
async function rollOut(browser, shop, version, steps, visit) {
  let result;
  const command = shop
    .cli(
      'release',
      'rollout',
      'catalogue',
      version,
      '--steps',
      steps,
      '--hold',
      '0',
      '--visitors',
      '4',
      '--json',
    )
    .then((ended) => (result = ended));
  for (let count = 0; !result; count++) {
    const page = await visitorAt(browser, shop, `2001:db8:${count}::1`);
    const reported = page.waitForResponse(
      (response) =>
        response.url().endsWith('/reports') &&
        response.request().postData().includes('"catalogue"'),
    );
    await visit(page);
    await reported;
    await page.close();
  }
  await command;
  return { status: result.status, ...JSON.parse(result.stdout) };
}

test('rollout withdraws a broken version and completes a sound one', async ({
  browser,
  startShop,
  nextCatalogue,
}) => {
  test.slow();
  const shop = await startShop(behindProxy);
  const stable = await servedVersion(shop, 'catalogue');
  const broken = await release(
    shop,
    'publish',
    relabel(nextCatalogue, '9.0.0-broken', (code) => `throw Error('Broken');${code}`),
  );
  const sound = await release(shop, 'publish', nextCatalogue);

  const withdrawn = await rollOut(browser, shop, broken.version, '80', async (page) => {
    await page.goto('/buy-fms-trainer');
    await interactive(page);
    await expect(page.locator('[data-module=catalogue]')).toHaveAttribute('data-version', stable);
  });
  expect(withdrawn).toMatchObject({ status: 1, outcome: 'withdrawn' });
  const [last] = await release(shop, 'history');
  expect(last.what).toBe(`withdraw canary catalogue ${broken.version}`);
  expect(last.why).toMatch(
    /^the canary had (\d+) of \1 visitors fail, .* had 0 of \d+ visitors fail$/,
  );

  // Every visitor mistypes the product, which is no fault of the version.
  const completed = await rollOut(browser, shop, sound.version, '70,90', async (page) => {
    await page.goto('/buy/b737-nc-suit/1');
    await expect(page.getByRole('alert')).toHaveText('product b737-nc-suit not found');
  });
  expect(completed).toMatchObject({
    status: 0,
    outcome: 'completed',
    why: expect.stringMatching(/saw 0 of/),
  });
  await untilServed(shop, 'catalogue', sound.version);
  expect(
    (await release(shop, 'history', '--limit', '3')).map(({ what }) =>
      what.replace(sound.version, 'v'),
    ),
  ).toEqual(['promote catalogue v', 'canary catalogue v at 90%', 'canary catalogue v at 70%']);
});

test('a visitor who reports many times counts once', async ({ startShop }) => {
  const shop = await startShop();
  const version = await servedVersion(shop, 'account');
  for (const failed of [false, true, true, false]) {
    await shop.api('/_release/reports', { body: { module: 'account', version, failed } });
  }
  const counts = await shop.api(`/api/admin/module-loads?module=account&version=${version}`, {
    token: shop.adminToken,
  });
  expect(counts).toEqual({ visitors: 1, failures: 1 });
});
