import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { createRequire } from 'node:module';
import type { AddressInfo } from 'node:net';
import AxeBuilder from '@axe-core/playwright';
import { expect, test, type Page } from '@playwright/test';
import { TestSandbox } from '../../sandbox/src/testing/test-sandbox';

// The sandbox's script on a bare site: the real Paddle.js loader, under a strict policy.
const t = new TestSandbox();
const loader = readFileSync(
  createRequire(import.meta.url).resolve('@paddle/paddle-js/dist/index.esm.js'),
);

const site = createServer(({ url }, response) => {
  const { url: sandboxUrl, scriptUrl, paddle } = t.sandbox;
  const start = `
    import { initializePaddle } from '/loader.js';
    window.events = [];
    window.paddle = await initializePaddle({
      environment: 'sandbox',
      token: '${paddle.clientToken}',
      checkout: { settings: { displayMode: 'inline', frameTarget: 'target' } },
      eventCallback: (event) => events.push(event),
    });`;
  const script = { '/loader.js': loader, '/start.js': start }[url ?? ''];
  response.setHeader('content-type', script ? 'text/javascript' : 'text/html');
  response.setHeader(
    'content-security-policy',
    `default-src 'none'; img-src data:; script-src 'self' ${sandboxUrl}; frame-src ${sandboxUrl}`,
  );
  response.end(
    script ??
      `<!doctype html><html lang="en"><title>Pay</title><link rel="icon" href="data:,">
      <script defer src="${scriptUrl}"></script><script type="module" src="/start.js"></script>
      <main data-module="catalogue" data-version="1.2.3"><h1>Pay</h1><div class="target"></div></main>`,
  );
});

let errors: string[];

test.beforeAll(async () => {
  await t.start();
  await new Promise<void>((resolve) => site.listen(0, '127.0.0.1', resolve));
});
test.afterAll(async () => {
  site.closeAllConnections();
  site.close();
  await t.stop();
});
test.beforeEach(({ page }) => {
  errors = [];
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  page.on('pageerror', (error) => errors.push(error.message));
});
test.afterEach(() => expect(errors).toEqual([]));

const newOrder = async () =>
  (await t.order([{ priceId: await t.price(100, 'year'), quantity: 1 }])).id;
const eventNames = (page: Page) => page.evaluate<string[]>('events.map(({ name }) => name)');

async function openLink(page: Page, transactionId: string) {
  await page.goto(
    `http://127.0.0.1:${(site.address() as AddressInfo).port}/?_ptxn=${transactionId}`,
  );
  return page.getByTitle('Sandbox checkout').contentFrame();
}

test('a payment link opens the form, VAT follows the buyer, and a double click pays once', async ({
  page,
}) => {
  const id = await newOrder();
  const form = await openLink(page, id);
  const pay = form.getByRole('button', { name: /^Pay/ });
  await expect(pay).toHaveText('Pay €119.00');
  await form.getByLabel('Country').selectOption('France');
  await expect(pay).toHaveText('Pay €120.00');
  await form.getByLabel('Company name').fill('École de vol');
  await form.getByLabel('VAT number').fill('FR 12 345678901');
  await expect(pay).toHaveText('Pay €100.00');

  await form.getByRole('button', { name: /Accepted/ }).click();
  await pay.dblclick();
  await expect(form.getByRole('status')).toBeVisible();
  await expect
    .poll(() => page.evaluate('events.filter(({ name }) => name === "checkout.completed")'))
    .toMatchObject([
      {
        data: {
          transaction_id: id,
          totals: { subtotal: 100, tax: 0, total: 100 },
          customer: { business: { name: 'École de vol' } },
        },
      },
    ]);
  expect((await t.paddle.transactions.get(id)).payments).toHaveLength(1);
});

test('a mistyped or declined card is explained, and another can be tried', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  const form = await openLink(page, await newOrder());
  async function payWith(number: string) {
    await form.getByLabel('Card number').fill(number);
    await form.getByRole('button', { name: /^Pay/ }).click();
  }
  await payWith('1234');
  await expect(form.getByRole('alert')).toContainText('Use a test card');
  await expect(form.getByLabel('Card number')).toBeFocused();
  await payWith('4000 0000 0000 0002');
  await expect(form.getByRole('alert')).toContainText('declined');
  const { violations } = await new AxeBuilder({ page })
    .withTags(['wcag2a', 'wcag2aa', 'wcag21aa', 'wcag22aa'])
    .analyze();
  expect(violations).toEqual([]);
  await payWith('4242424242424242');
  await expect
    .poll(() => eventNames(page))
    .toEqual([
      'checkout.loaded',
      'checkout.payment.initiated',
      'checkout.payment.failed',
      'checkout.payment.initiated',
      'checkout.completed',
    ]);
});

test('a paid transaction gives an error, and an overlay opens and closes', async ({ page }) => {
  const [paid, open] = [await newOrder(), await newOrder()];
  await t.control(`/transactions/${paid}/pay`);
  const form = await openLink(page, paid);
  await expect(form.getByRole('alert')).toContainText('made already');
  await expect.poll(() => eventNames(page)).toEqual(['checkout.error']);

  await page.evaluate(
    `paddle.Checkout.open({ transactionId: '${open}', settings: { displayMode: 'overlay' } })`,
  );
  await expect.poll(() => eventNames(page)).toContain('checkout.loaded');
  await page.getByRole('dialog').getByRole('button', { name: 'Close' }).click();
  await expect(page.getByTitle('Sandbox checkout')).toHaveCount(0);
  expect((await eventNames(page)).at(-1)).toBe('checkout.closed');
});

test('on a phone the banner follows the content, and its switch names each module', async ({
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 400 });
  const form = await openLink(page, await newOrder());
  await expect(form.getByRole('button', { name: /^Pay/ })).toBeEnabled();
  const banner = page.getByRole('complementary', { name: 'Sandbox' });
  await expect(banner.getByRole('link', { name: 'Inbox' })).toHaveAttribute(
    'href',
    `${t.sandbox.url}/inbox`,
  );
  const gap = await banner.evaluate(
    (element) =>
      element.getBoundingClientRect().top -
      document.querySelector('main').getBoundingClientRect().bottom,
  );
  expect(gap).toBeGreaterThanOrEqual(0);

  const label = () =>
    page.getByRole('main').evaluate((main) => getComputedStyle(main, '::after').content);
  await banner.getByRole('switch').check();
  expect(await label()).toBe('"catalogue 1.2.3"');
  await banner.getByRole('switch').uncheck();
  expect(await label()).toBe('none');
});
