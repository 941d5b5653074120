import { storeCart, suite } from '../catalogue/steps';
import { interactive } from '../support/pages';
import { startShop } from '../support/test';
import { goLive, relabel, release, servedVersion, untilServed } from './builds';
import { expect, test } from './test';

let shop, previous, next;

test.beforeAll(async ({ nextCatalogue }) => {
  shop = await startShop();
  previous = await servedVersion(shop, 'catalogue');
  next = await goLive(shop, nextCatalogue);
});
test.afterAll(() => shop.close());
test.use({ baseURL: ({}, use) => use(shop?.url) });
test.beforeEach(({ page }) => storeCart(page, [{ product: suite, quantity: 3 }]));

async function expectPreviousVersion(page) {
  await expect(page.locator('[data-module=catalogue]')).toHaveAttribute('data-version', previous);
  for (const name of ['B738', 'Windows', 'Personal', 'Monthly'])
    await page.getByRole('radio', { name }).check();
  await expect(page.locator('[part=price-block]')).toContainText('€49.99');
  await expect(page.getByRole('button', { name: 'Continue' })).toHaveCSS(
    'background-color',
    'rgb(11, 112, 121)',
  );
  await expect(page.getByRole('link', { name: 'Cart, 3 items' })).toBeVisible();
}

const faults = {
  'a 404': (route) => route.fulfill({ status: 404 }),
  'altered bytes': async (route) =>
    route.fulfill({
      body: `${await (await route.fetch()).text()} `,
      contentType: route.request().url().endsWith('.css') ? 'text/css' : 'text/javascript',
    }),
};

for (const file of ['entry.js', 'trainer.js', 'styles.css']) {
  // A page's first stylesheet comes inline, so that fault can only follow a link.
  const open = async (page) => {
    if (file !== 'styles.css') return page.goto('/buy-fms-trainer', { waitUntil: 'commit' });
    await page.goto('/about');
    await interactive(page);
    await page
      .getByRole('navigation', { name: 'Shop' })
      .getByRole('link', { name: 'FMS Trainer' })
      .click();
  };

  for (const [fault, answer] of Object.entries(faults)) {
    test(`after ${fault} of ${file}, the previous version appears`, async ({
      page,
      allowErrors,
    }) => {
      allowErrors(new RegExp(`${next}/${file}`));
      await page.route(`**/${next}/${file}`, answer);
      await open(page);
      await expectPreviousVersion(page);
    });
  }

  test(`after a hang of ${file}, the previous version appears`, async ({ page }) => {
    await page.route(`**/${next}/${file}`, () => {});
    await open(page);
    await expectPreviousVersion(page);
  });
}

for (const moment of ['evaluation', 'render']) {
  test(`after a throw on ${moment} of a chunk, the previous version appears`, async ({
    page,
    allowErrors,
  }) => {
    allowErrors(/Broken on purpose/);
    await page.addInitScript((value) => (globalThis.breakOn = value), moment);
    await page.goto('/buy-fms-trainer');
    await expectPreviousVersion(page);
  });
}

test('the error page comes only when the previous version fails too', async ({
  page,
  allowErrors,
}) => {
  allowErrors(/status of 404/);
  await page.route('**/modules/catalogue/*/entry.js', faults['a 404']);
  await page.goto('/buy-fms-trainer');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Oops!');
  await page.unrouteAll({ behavior: 'wait' });
  await page.getByRole('button', { name: 'Retry' }).click();
  await expect(page.locator('[data-module=catalogue]')).toHaveAttribute('data-version', next);
});

test('after a throw on evaluation of the entry, the previous version appears', async ({
  page,
  allowErrors,
  nextCatalogue,
}) => {
  allowErrors(/Broken on purpose/);
  await release(shop, 'rollback', 'catalogue');
  await untilServed(shop, 'catalogue', previous);
  await goLive(
    shop,
    relabel(nextCatalogue, '9.0.0-broken', (code) => `throw Error('Broken on purpose');${code}`),
  );
  await page.goto('/buy-fms-trainer');
  await expectPreviousVersion(page);
});
