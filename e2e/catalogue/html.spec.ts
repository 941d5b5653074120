import { interactive } from '../support/pages';
import { expect, test } from '../support/test';
import { button, choose, heading, holdScripts, priceBlock, summary } from './steps';

const suitePath = '/buy-aerodeck-suite';

test.describe('with no script at all', () => {
  test.use({ javaScriptEnabled: false });

  test('each page has the price of what its address chooses', async ({ page }) => {
    for (const [path, price] of [
      [suitePath, 'B737 Suite€1,500.00 due today'],
      [`${suitePath}/a320/`, '(neo and ceo)€1,800.00'],
      [`${suitePath}/A322?configuration=ceo-only&quantity=1`, '(ceo only)€1,500.00'],
      [`${suitePath}/B738?addons=HUD`, '€2,500.00'],
      ['/buy-fms-trainer/B38M?platform=win&licence=classroom&subscription=annual', '€2,995.00'],
    ]) {
      await page.goto(path);
      await expect(priceBlock(page)).toContainText(price);
      await expect(button(page, 'Continue')).toBeEnabled();
    }
    await page.goto('/buy-fms-trainer');
    await expect(page.getByText('From €49.99 per month')).toBeVisible();
    await expect(button(page, 'Continue')).toBeDisabled();
  });

  test('a link for several licences never shows the price of one', async ({ page }) => {
    await page.goto(`${suitePath}?quantity=3`);
    await expect(priceBlock(page)).toHaveText('Working out the price…');
    await expect(button(page, 'Continue')).toBeDisabled();
  });
});

test('Continue before any script leads to what the form holds by then', async ({ page }) => {
  const release = await holdScripts(page);
  await page.goto(suitePath, { waitUntil: 'commit' });
  await page.getByRole('checkbox', { name: 'Head-up Display' }).check();
  await expect(page.getByText('€1,500.00')).toBeHidden();
  await page.getByRole('textbox', { name: 'Quantity' }).fill('2');
  await button(page, 'Continue').click();
  await page.waitForURL('/buy/aerodeck-suite-b737-annual/2?addOns=hud', { waitUntil: 'commit' });
  release();
  await expect(summary(page)).toContainText('Due today€5,000.00');
});

for (const [query, next] of [
  ['range=suite&aircraft=B38M&addOns=hud&quantity=x', '/buy/aerodeck-suite-b38m-annual/1'],
  ['range=suite&aircraft=B738&quantity=5001', `${suitePath}/B738?quantity=5001`],
  ['range=trainer&platform=iOS', '/buy-fms-trainer?platform=ios&quantity=1'],
  [
    'range=suite&aircraft=B38M&code=A&partner=b',
    '/buy/aerodeck-suite-b38m-annual/1?code=A&partner=b',
  ],
  ['range=suite&aircraft=//example.com', '/'],
]) {
  test(`the form ${query} leads to ${next}`, async ({ request }) => {
    const answer = await request.get(`/_shop/continue?${query}`, { maxRedirects: 0 });
    expect(answer.headers().location).toBe(next);
  });
}

test('an add-on that is unticked before the script comes stays unticked', async ({ page }) => {
  const release = await holdScripts(page);
  await page.goto(`${suitePath}/B738?addOns=hud`, { waitUntil: 'commit' });
  await page.getByRole('checkbox', { name: 'Head-up Display' }).uncheck();
  release();
  await interactive(page);
  await expect(priceBlock(page)).toContainText('€1,500.00');
  await expect(page).toHaveURL(`${suitePath}/B738?quantity=1`);
});

test('the gallery shows a chosen picture with its caption, until the aircraft changes', async ({
  page,
}) => {
  await page.goto(suitePath);
  await interactive(page);
  const shown = page.getByRole('figure').getByRole('img');
  await page.getByRole('link', { name: /Head-up Display add-on/ }).click();
  await expect(shown).toHaveAttribute('src', /\/hud-/);
  await expect(page.getByRole('figure')).toContainText('on a dusk approach');
  await choose(page, 'A320');
  await expect(shown).toHaveAttribute('src', /\/suite-a320-/);
  await expect(shown).toHaveJSProperty('naturalWidth', 1280);
  await expect(page).toHaveTitle('Buy the Aerodeck A320 Suite');
});

test('every page of the sitemap is its own canonical, with a title and a description of its own', async ({
  request,
  shop,
}) => {
  const text = async (url: string) => (await request.get(url)).text();
  const [, sitemap] = /^Sitemap: (.*)$/m.exec(await text('/robots.txt'));
  const urls = [...(await text(sitemap)).matchAll(/<loc>(.*?)</g)].map(([, url]) => url);
  expect(urls).toEqual(
    expect.arrayContaining(['/', `${suitePath}/A320`, '/terms'].map((path) => shop.url + path)),
  );
  const pages = await Promise.all(urls.map(text));
  const all = (pattern: RegExp) => pages.map((html) => pattern.exec(html)?.[1]);
  expect(all(/<link rel="canonical" href="(.*?)"/)).toEqual(urls);
  expect(all(/property="og:url" content="(.*?)"/)).toEqual(urls);
  expect(new Set(all(/<title>(.*?)</)).size).toBe(urls.length);
  expect(new Set(all(/name="description" content="(.*?)"/)).size).toBe(urls.length);
  expect(pages.join('')).not.toMatch(/content="noindex"|⟦/);
  const picture = await request.get(all(/property="og:image" content="(.*?)"/)[0]);
  expect(picture.headers()['content-type']).toBe('image/png');
});

test('private, demo and wrong addresses ask not to be listed', async ({ request }) => {
  const paths = '/cart /pay /order/1 /my /licenses /subscriptions /sign-in /demo /demo/embed';
  const staff = ['/console', '/console/inbox'];
  for (const path of [
    ...paths.split(' '),
    ...staff,
    '/buy/hud/1',
    `${suitePath}/C172`,
    '/nowhere',
  ]) {
    const html = await (await request.get(path)).text();
    expect(html, path).toContain('<meta name="robots" content="noindex">');
    expect(html, path).not.toMatch(/rel="canonical"|⟦/);
  }
});

test('structured data has what a product costs today, and its canonical link goes with the page', async ({
  page,
}) => {
  const product = async (path: string) => {
    await page.goto(path);
    return JSON.parse(await page.locator('[type="application/ld+json"]').textContent());
  };
  expect((await product(`${suitePath}/A322`)).offers).toMatchObject({
    lowPrice: '1500.00',
    highPrice: '1800.00',
  });
  expect(await product(suitePath)).toMatchObject({
    '@type': 'Product',
    name: 'Aerodeck B737 Suite',
    offers: { '@type': 'Offer', price: '1500.00', priceCurrency: 'EUR' },
  });
  await interactive(page);
  await expect(page.locator('link[rel=canonical]')).toHaveAttribute('href', /suite\/B737$/);
  await choose(page, 'B38M');
  await expect(page.locator('link[rel=canonical]')).toHaveCount(0);
});

test('Support leads to help, whose links open in place, and a lost page can be tried again', async ({
  page,
  allowErrors,
}) => {
  allowErrors(/ERR_FAILED.*api\/pages/);
  await page.goto('/terms');
  await interactive(page);
  const opened = await page.evaluate(() => performance.timeOrigin);
  await page.route('**/api/pages/support', (route) => route.abort(), { times: 1 });
  await page.getByRole('banner').getByRole('link', { name: 'Support' }).click();
  await button(page, 'Retry').click();
  await page.getByRole('link', { name: 'extend your support' }).click();
  await expect(heading(page)).toHaveText('Extending support subscriptions');
  await page.goBack();
  await expect(page.getByRole('heading', { name: 'I have a new computer' })).toBeVisible();
  await page.goBack();
  await expect(page).toHaveTitle('Terms | Aerodeck');
  await expect(page.getByRole('heading', { name: 'Simulation only' })).toBeVisible();
  expect(await page.evaluate(() => performance.timeOrigin)).toBe(opened);
});

test('after an early Continue and Back, the form, the price and Continue agree', async ({
  page,
}) => {
  const release = await holdScripts(page);
  await page.goto(suitePath, { waitUntil: 'commit' });
  await choose(page, 'A320');
  await button(page, 'Continue').click();
  await page.waitForURL('/buy/aerodeck-suite-a320-neoandceo-annual/1', { waitUntil: 'commit' });
  release();
  await interactive(page);
  await page.goBack();
  await interactive(page);
  await expect(page.getByRole('radio', { checked: true })).toHaveAccessibleName('B737');
  await expect(priceBlock(page)).toContainText('B737 Suite');
});
