import type { Page, Route } from '@playwright/test';
import { button, expect, test, trainer } from './hosts';

const withContent = '<aerodeck-suite><p>Call us to order.</p></aerodeck-suite>';
const blank = '<aerodeck-trainer loading="eager">\n</aerodeck-trainer>';

async function alter(route: Route) {
  const response = await route.fetch();
  await route.fulfill({ response, body: `${await response.text()}/* altered */` });
}

const faults: Record<string, [string, (route: Route) => Promise<void>]> = {
  'the shop is unreachable': ['**/release.json', (route) => route.abort()],
  'the host was altered': ['**/elements.js', alter],
  'the catalogue is unreachable': ['**/modules/catalogue/**', (route) => route.abort()],
  'a stylesheet was altered': ['**/modules/catalogue/*/styles.css', alter],
};

for (const [fault, [pattern, handler]] of Object.entries(faults)) {
  test(`when ${fault}, an element shows its content or a link, and recovers`, async ({
    page,
    shop,
    openHost,
    events,
    allowErrors,
  }) => {
    allowErrors(/^Failed to load resource/, /^(?!Uncaught).*integrity/);
    await page.route('**/_release/reports', (route) => route.fulfill({ status: 204 }));
    await page.route(pattern, handler);
    await openHost(withContent + blank);
    await expect(
      page.getByRole('link', { name: 'Buy an FMS Trainer at Aerodeck' }),
    ).toHaveAttribute('href', `${shop.url}/buy-fms-trainer`);
    await expect(page.getByText('Call us to order.')).toBeVisible();
    await expect
      .poll(() => events('error'))
      .toMatchObject([{ code: 'unavailable' }, { code: 'unavailable' }]);

    await page.unroute(pattern);
    await page.getByText('Call us to order.').evaluate((content) => {
      const element = content.closest('aerodeck-suite, aerodeck-trainer');
      document.body.replaceChildren(element);
    });
    await expect(button(page, 'Continue')).toBeVisible();
    await expect(page.getByText('Call us to order.')).toBeHidden();
  });
}

/** Releases a version of the module whose files are missing, with the live one as its fallback. */
function releaseBroken(page: Page, module: string) {
  return page.route('**/release.json', async (route) => {
    const response = await route.fetch();
    const release = await response.json();
    const live = release.modules[module];
    const url = `/modules/${module}/9.0.0-00000000/`;
    release.modules[module] = { ...live, version: '9.0.0-00000000', url, fallback: live };
    await route.fulfill({ response, json: release });
  });
}

for (const module of ['shell', 'catalogue']) {
  test(`a broken ${module} gives way to its fallback`, async ({
    page,
    shop,
    openHost,
    events,
    allowErrors,
  }) => {
    allowErrors(/9\.0\.0-00000000/);
    await releaseBroken(page, module);
    await openHost(trainer);
    await expect(button(page, 'Continue')).toBeEnabled();
    const { modules } = await shop.api('/release.json');
    await expect(page.locator('[data-module]')).toHaveAttribute(
      'data-version',
      modules.catalogue.version,
    );
    expect(await events('error')).toEqual([]);
  });
}
