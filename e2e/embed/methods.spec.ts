import { button, call, expect, hiddenCart, suite, test } from './hosts';

const trainerKey = 'win-fms-trainer-b738-personal-monthly';

test('calls on an element that never loads run in order, and spell products as the shop does', async ({
  page,
  openHost,
  events,
}) => {
  await openHost(hiddenCart);
  const cart = await page.evaluate(async () => {
    await customElements.whenDefined('aerodeck-cart');
    const shop = document.querySelector('aerodeck-cart');
    const line = { product: 'aerodeck-suite-a320-ceoonly-annual', quantity: 1, addOns: [] };
    void shop.addLine(line);
    void shop.clearCart();
    void shop.addLine(Object.assign(line, { product: 'B737-NC-Suite', addOns: ['HUD'] }));
    void shop.addLine(Object.assign(line, { product: 'aerodeck-suite-b738-annual' }));
    void shop.addLine({ product: 'windows-fms-trainer-b737-personal-monthly' });
    void shop.setLine({ product: 'win-fms-trainer-b738-personal-monthly', quantity: 3 });
    void shop.addLine(Object.assign(line, { addOns: [] }));
    void shop.removeLine({ product: 'b737-nc-suite' });
    return shop.getCart();
  });
  const lines = [
    { product: suite, quantity: 2, addOns: ['hud'] },
    { product: trainerKey, quantity: 3 },
  ];
  const quoted = async (line: object) =>
    (await (await page.request.post('/api/quotes', { data: { lines: [line] } })).json()).total;
  const total = (await quoted(lines[0])) + (await quoted(lines[1]));
  expect(cart).toEqual({ lines, count: 5, total, codeDiscount: 0 });
  expect((await events('cart-change')).at(-1)).toEqual({ from: 'aerodeck-cart', lines, count: 5 });
  expect(await events('ready')).toEqual([]);
});

test('a call that cannot be carried out says why, and changes nothing', async ({
  page,
  shop,
  openHost,
}) => {
  await openHost(hiddenCart);
  await expect(call(page, 'checkout')).rejects.toThrow('cart-empty');
  await call(page, 'addLine', { product: suite, quantity: 5000 });
  const refusals: [unknown, string][] = [
    [undefined, 'unknown-product'],
    [{ product: 'a380' }, 'unknown-product: Unknown product “a380”.'],
    [{ product: 'hud' }, 'unknown-product: “hud” is sold only for a licence'],
    [{ product: trainerKey, addOns: ['hud'] }, 'unknown-add-on'],
    ...[0, -1, 1.5, 5001, NaN, null, 'two', [2]].map((quantity): [unknown, string] => [
      { product: trainerKey, quantity },
      'bad-quantity',
    ]),
    [{ product: suite }, 'cart-full: A cart holds at most 5000 of one product.'],
  ];
  for (const [line, words] of refusals) {
    await expect(call(page, 'addLine', line)).rejects.toThrow(words);
  }
  expect(await call(page, 'getCart')).toMatchObject({ count: 5000 });

  const { products } = (await shop.api('/page-data.json')).catalogue;
  const trainers = products.filter(({ kind }) => kind === 'trainer');
  for (const { key } of trainers.slice(0, 19)) await call(page, 'addLine', { product: key });
  await expect(call(page, 'setLine', { product: trainers[19].key })).rejects.toThrow('20 lines');
});

test('a call fails while the shop is unreachable or its release is too old, and works afterwards', async ({
  page,
  openHost,
  allowErrors,
}) => {
  allowErrors(/release\.json/);
  await page.route('**/release.json', (route) => route.abort());
  await openHost(hiddenCart);
  await expect(call(page, 'getCart')).rejects.toThrow('unavailable: The shop could not be reached');
  await page.unroute('**/release.json');
  expect(await call(page, 'addLine', { product: suite })).toMatchObject({ count: 1 });

  // The host of version 1.0 gives the script a bare function.
  await page.addInitScript(() => {
    let host;
    Object.defineProperty(window, Symbol.for('aerodeck.host'), {
      set: (value) => (host = value),
      get: () => (shop) => host(shop).bind(undefined),
    });
  });
  await openHost('<aerodeck-cart></aerodeck-cart>');
  await expect(call(page, 'checkout')).rejects.toThrow("The shop's release has no checkout().");
  await expect(page.getByRole('heading', { name: /cart/i }).first()).toBeVisible();
});

test('a site can cancel checkout(), and from a frame a double click opens one tab', async ({
  page,
  context,
  shop,
  serve,
  events,
}) => {
  const buy = `shop.setLine({ product: '${suite}' }); shop.checkout()`;
  const url = await serve({
    '/': '<link rel="icon" href="data:,"><iframe src="/framed"></iframe>',
    '/framed': `<script src="${shop.url}/embed.js"></script>
      <aerodeck-cart id="shop" hidden email="a+b@school.example"></aerodeck-cart>
      <button onclick="${buy}">Buy</button>`,
  });
  await page.goto(url);
  const [, frame] = page.frames();
  await frame.evaluate(() =>
    addEventListener('aerodeck-checkout', (event) => event.preventDefault(), { once: true }),
  );
  await call(frame, 'addLine', { product: suite });
  const cancelled = await call(frame, 'checkout');
  expect(context.pages()).toHaveLength(1);

  const opened = context.waitForEvent('page');
  await button(frame, 'Buy').dblclick();
  const tab = await opened;
  await expect(tab.getByLabel('E-mail address')).toHaveValue('a+b@school.example');
  const checkout = {
    from: 'aerodeck-cart',
    lines: [{ product: suite, quantity: 1 }],
    ...cancelled,
  };
  expect(await events('checkout', frame)).toEqual([checkout, checkout]);
  expect(context.pages()).toHaveLength(2);
});
