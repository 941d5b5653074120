import { brotliCompressSync } from 'node:zlib';
import { expectAccessible } from '../support/pages';
import { button, expect, radio, setAttribute, test, trainer } from './hosts';

const product = 'win-fms-trainer-b738-personal-monthly';

test('the script is at most 3 kB, and is cached for minutes', async ({ request }) => {
  const response = await request.get('/embed.js');
  expect(response.headers()['cache-control']).toBe('public, max-age=300, no-transform');
  expect(brotliCompressSync(await response.body()).length).toBeLessThanOrEqual(3000);
});

test('three elements share one download of everything, and one cart @journey', async ({
  page,
  shop,
  openHost,
  events,
}) => {
  const files: string[] = [];
  const withReact: Promise<boolean>[] = [];
  page.on('response', (response) => {
    if (!response.url().includes('/modules/')) return;
    files.push(response.url());
    withReact.push(response.text().then((text) => text.includes('Minified React error')));
  });
  await openHost(`<aerodeck-cart loading="eager"></aerodeck-cart>${trainer}
    <aerodeck-suite loading="eager"></aerodeck-suite><script src="${shop.url}/embed.js"></script>`);
  await expect.poll(() => events('ready')).toHaveLength(3);
  await expectAccessible(page);

  await button(page.locator('aerodeck-trainer'), 'Continue').click();
  await button(page, 'Add to cart').click();
  await expect(page.locator('aerodeck-cart').getByRole('listitem')).toHaveCount(1);
  expect(await events('cart-change')).toEqual([
    { from: 'aerodeck-trainer', count: 1, lines: [{ product, quantity: 1 }] },
  ]);
  expect(files).toEqual([...new Set(files)]);
  expect((await Promise.all(withReact)).filter(Boolean)).toHaveLength(1);

  const { modules } = await shop.api('/release.json');
  await expect(page.locator('aerodeck-suite [data-module=catalogue]')).toHaveAttribute(
    'data-version',
    modules.catalogue.version,
  );
});

test('an element moves between its pages without the address, history or title', async ({
  page,
  shop,
  openHost,
}) => {
  await openHost(trainer);
  const state = () =>
    page.evaluate(() => [location.href, history.length, history.state, document.title]);
  const before = await state();
  await radio(page, 'B38M').check();
  await button(page, 'Continue').press('Enter');
  await expect(page.getByRole('heading', { name: 'Your selection' })).toBeVisible();
  await page.keyboard.press('Tab');
  await expect(page.getByRole('link', { name: 'Change selection' })).toBeFocused();
  await button(page, 'Add to cart').click();
  await page.getByRole('link', { name: 'View cart' }).click();
  await page.getByRole('link', { name: 'Keep shopping' }).click();
  await expect(radio(page, 'B738')).toBeChecked();
  expect(await state()).toEqual(before);

  await page.getByRole('link', { name: 'Windows' }).click();
  await expect(page).toHaveURL(`${shop.url}/win-fms-trainer-system-requirements`);
});

test('attributes are live, and an unknown value is named until it is put right', async ({
  page,
  openHost,
  events,
}) => {
  await openHost(trainer);
  await radio(page, 'iOS').check();
  await setAttribute(page, 'aerodeck-trainer', 'aircraft', 'a320');
  await expect(radio(page, 'A322')).toBeChecked();
  await expect(radio(page, 'iOS')).toBeChecked();
  await expect
    .poll(async () => (await events('selection')).at(-1))
    .toEqual({
      from: 'aerodeck-trainer',
      product: 'ios-fms-trainer-a322-personal-monthly',
      quantity: 1,
      addOns: [],
    });

  await setAttribute(page, 'aerodeck-trainer', 'aircraft', '<b>A380</b>');
  const message = 'Unknown aircraft “<b>A380</b>”. Use A322, B738 or B38M.';
  await expect(page.getByRole('status')).toHaveText(message);
  await expect
    .poll(() => events('error'))
    .toEqual([{ from: 'aerodeck-trainer', code: 'bad-attribute', message }]);
  await setAttribute(page, 'aerodeck-trainer', 'aircraft', 'B38M');
  await expect(radio(page, 'B38M')).toBeChecked();
});

test('an element far down loads nothing until it comes near', async ({
  page,
  openHost,
  events,
}) => {
  const requests: string[] = [];
  page.on('request', (request) => requests.push(new URL(request.url()).pathname));
  await openHost(`<div style="height:4000px"></div>${trainer}`);
  await page.locator('aerodeck-trainer [aria-busy]').waitFor();
  await page.evaluate(
    () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
  );
  expect(requests).not.toContain('/release.json');
  await page.locator('aerodeck-trainer').scrollIntoViewIfNeeded();
  await expect
    .poll(() => events('ready'))
    .toEqual([{ from: 'aerodeck-trainer', cart: { lines: [], count: 0 } }]);
});

test('an element reserves about the height that it takes, and lays out by its own width', async ({
  page,
  openHost,
}) => {
  let release = () => {};
  const released = new Promise<void>((resolve) => (release = resolve));
  await page.route('**/release.json', (route) => released.then(() => route.continue()));
  const cases = ['trainer', 'trainer licence="personal"', 'suite', 'cart'].flatMap((kind) =>
    [360, 700, 800, 1200].map((width) => ({ kind, width })),
  );
  await openHost(
    cases
      .map(
        ({ kind, width }) =>
          `<aerodeck-${kind} class="shop" loading="eager" style="width:${width}px"></aerodeck-${kind.split(' ')[0]}>`,
      )
      .join(''),
  );
  const heights = () =>
    page.locator('.shop').evaluateAll((all) => all.map((one) => one.clientHeight));
  await expect(page.locator('.frame > [aria-busy]')).toHaveCount(cases.length);
  const reserved = await heights();
  release();
  await expect(page.locator('.frame > [aria-busy]')).toHaveCount(0);
  const taken = await heights();
  const misses = cases
    .map((one, index) => ({ ...one, reserved: reserved[index], taken: taken[index] }))
    .filter(({ reserved, taken }) => Math.abs(reserved - taken) > taken * 0.1);
  expect(misses).toEqual([]);

  const columns = await page
    .locator('aerodeck-trainer[licence] [part=configurator]')
    .evaluateAll((all) =>
      all.map((one) => getComputedStyle(one).gridTemplateColumns.split(' ').length),
    );
  expect(columns).toEqual([1, 1, 2, 2]);
});

test('an element can be added late, taken away while it loads, moved and added again', async ({
  page,
  openHost,
  events,
}) => {
  await openHost('<div id="a"></div><div id="b"></div>');
  const element = await page.evaluateHandle(() => document.createElement('aerodeck-trainer'));
  const putIn = (id: string) =>
    element.evaluate((one, to) => document.getElementById(to)?.append(one), id);
  await page.route('**/modules/catalogue/*/styles.css', async (route) => {
    await element.evaluate((one) => one.remove());
    await route.continue();
  });
  const styles = page.waitForResponse('**/modules/catalogue/*/styles.css');
  await putIn('a');
  await styles;

  await putIn('a');
  await radio(page, 'iOS').check();
  await putIn('b');
  await expect(radio(page.locator('#b'), 'iOS')).toBeChecked();

  await element.evaluate((one) => one.remove());
  await putIn('a');
  await expect(radio(page.locator('#a'), 'iOS')).not.toBeChecked();
  await expect(button(page, 'Continue')).toHaveCSS('border-radius', '8px');
  expect(await events('error')).toEqual([]);
});

test('mounting and removing an element 100 times leaves no listener or node', async ({
  page,
  context,
  openHost,
}) => {
  await openHost('');
  const cycle = (times: number) =>
    page.evaluate(async (count) => {
      for (let turn = 0; turn < count; turn++) {
        const element = document.createElement('aerodeck-trainer');
        element.setAttribute('loading', 'eager');
        await new Promise((ready) => {
          element.addEventListener('aerodeck-ready', ready);
          document.body.append(element);
        });
        element.remove();
      }
    }, times);
  const devTools = await context.newCDPSession(page);
  async function count() {
    await page.evaluate(
      () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
    );
    await devTools.send('HeapProfiler.collectGarbage');
    await devTools.send('HeapProfiler.collectGarbage');
    const { nodes, jsEventListeners } = await devTools.send('Memory.getDOMCounters');
    return { nodes, jsEventListeners };
  }

  // The first mount loads what the page keeps: React and the cart.
  await cycle(1);
  const before = await count();
  await cycle(100);
  const after = await count();
  expect(after.nodes).toBeLessThanOrEqual(before.nodes);
  expect(after.jsEventListeners).toBeLessThanOrEqual(before.jsEventListeners);
});
