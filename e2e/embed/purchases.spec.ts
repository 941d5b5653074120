import type { Page } from '@playwright/test';
import { fillInvoice, placeOrder } from '../schools/steps';
import { signIn } from '../support/pages';
import { call, expect, hiddenCart, payInShop, suite, test } from './hosts';

const monthly = 'win-fms-trainer-b738-personal-monthly';
const orderOn = (page: Page) => new URL(page.url()).pathname.split('/').at(-1);

/** Does what a return to the tab does, and waits for the shop's answer. */
async function comeBack(page: Page) {
  const answer = page.waitForResponse('**/api/hand-offs/*');
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await answer;
}

test('each order of a cart is told once, among tabs, elements and reloads', async ({
  page,
  context,
  openHost,
  events,
}) => {
  const url = await openHost(`${hiddenCart}<aerodeck-suite></aerodeck-suite>`, {
    files: { '/other': '' },
  });
  await page.evaluate(() => addEventListener('aerodeck-checkout', (e) => e.preventDefault()));
  await call(page, 'addLine', { product: monthly, quantity: 2 });
  await call(page, 'addLine', { product: suite });
  const second = await context.newPage();
  await second.goto(url);
  await call(second, 'getCart');
  const told = async () => [...(await events('purchase')), ...(await events('purchase', second))];

  const paying = await context.newPage();
  await paying.goto((await call(page, 'checkout')).url);
  await comeBack(page);
  await payInShop(paying);
  const first = {
    from: expect.any(String),
    orderId: orderOn(paying),
    lines: [{ product: monthly, quantity: 2 }],
    total: expect.any(Number),
  };
  await Promise.all([comeBack(page), comeBack(second)]);
  await expect.poll(told).toEqual([first]);
  await comeBack(page);
  await comeBack(second);
  expect(await told()).toEqual([first]);

  await second.close();
  await page.goto(`${url}/other`);
  await paying.getByRole('link', { name: 'Pay for the rest' }).click();
  await expect(paying.getByText('Payment 2 of 2')).toBeVisible();
  await payInShop(paying);
  await page.goBack();
  await expect
    .poll(() => events('purchase'))
    .toEqual([
      {
        ...first,
        orderId: orderOn(paying),
        lines: [{ product: suite, quantity: 1 }],
        total: 150_000,
      },
    ]);
  await page.reload();
  expect(await call(page, 'getCart')).toMatchObject({ lines: [] });
  expect(await events('purchase')).toEqual([]);
});

test('a call just after the return to an open page does not sell again what was paid', async ({
  page,
  context,
  openHost,
}) => {
  await openHost(hiddenCart);
  await page.evaluate(() => addEventListener('aerodeck-checkout', (e) => e.preventDefault()));
  await call(page, 'addLine', { product: suite });
  const paying = await context.newPage();
  await paying.goto((await call(page, 'checkout')).url);
  await payInShop(paying);

  await page.route('**/api/hand-offs/*', (route) => setTimeout(() => route.continue(), 1000));
  await page.evaluate(() => dispatchEvent(new Event('focus')));
  const { lines } = await call(page, 'addLine', { product: monthly });
  expect(lines).toEqual([{ product: monthly, quantity: 1 }]);
});

test('an element that is never seen tells of a purchase, and loads nothing on later visits', async ({
  page,
  openHost,
  events,
}) => {
  await openHost(hiddenCart);
  await call(page, 'addLine', { product: suite });
  await page.evaluate(() => void document.querySelector('aerodeck-cart').checkout());
  await payInShop(page);
  await page.getByRole('link', { name: /^Return to/ }).click();
  await expect.poll(() => events('purchase')).toMatchObject([{ from: 'aerodeck-cart' }]);

  const requests: string[] = [];
  page.on('request', (request) => requests.push(new URL(request.url()).pathname));
  await page.reload();
  await page.evaluate(async () => {
    await customElements.whenDefined('aerodeck-cart');
    await fetch('/icon.css?last');
  });
  expect(requests).not.toContain('/release.json');
});

test('a cart whose invoice was cancelled before the site heard of it can be ordered again', async ({
  page,
  shop,
  openHost,
  events,
}) => {
  const user = await shop.createUser();
  const checkOut = () =>
    page.evaluate(() => void document.querySelector('aerodeck-cart').checkout());
  const url = await openHost(hiddenCart);
  await call(page, 'addLine', { product: suite });
  await checkOut();
  await page.getByRole('link', { name: 'pay by invoice' }).waitFor();
  const link = page.url();
  await page.getByRole('link', { name: 'pay by invoice' }).click();
  await page.getByRole('link', { name: 'Sign in or sign up' }).click();
  await signIn(page, user);
  await fillInvoice(page, 'PO-WRONG');
  const placing = page.waitForResponse('**/api/orders');
  await placeOrder(page).click();
  const { id, token } = await (await placing).json();
  await page.waitForURL(`/order/${id}`);

  const answer = page.waitForResponse('**/api/hand-offs/*');
  await page.goto(link);
  await answer;
  await expect(page.getByText('You have ordered these items')).toBeVisible();

  await shop.api(`/api/orders/${id}/cancel`, { method: 'POST', token });
  await page.goto(url);
  expect(await call(page, 'getCart')).toMatchObject({ count: 1 });
  await checkOut();
  await payInShop(page, user.email);
  const orderId = orderOn(page);
  await page.goto(url);
  await expect.poll(() => events('purchase')).toMatchObject([{ orderId }]);
});
