import type { Page } from '@playwright/test';
import { makeCode, monthlyTrainer, openCardForm, summary } from '../catalogue/steps';
import { admin } from '../console/steps';
import { button, call, expect, hiddenCart, payInShop, setAttribute, suite, test } from './hosts';

async function checkOut(page: Page) {
  await page.evaluate(() => void document.querySelector('aerodeck-cart').checkout());
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Payment');
}

async function payAndReturn(page: Page) {
  await payInShop(page);
  await page.getByRole('link', { name: /^Return to/ }).click();
  await page.waitForURL(({ hostname }) => hostname === '127.0.0.1');
  expect(await call(page, 'getCart')).toMatchObject({ count: 1 });
}

/** What the link to the shop would carry. */
async function handedOver(page: Page) {
  await page.evaluate(() => addEventListener('aerodeck-checkout', (e) => e.preventDefault()));
  const { url } = await call(page, 'checkout');
  const { partner, code, email } = Object.fromEntries(new URLSearchParams(new URL(url).hash));
  return { partner, code, email };
}

test('partner, code and email are live, and the shopper has the last word on the code', async ({
  page,
  shop,
  openHost,
  allowErrors,
}) => {
  allowErrors(/api\/codes\/check/);
  await admin(shop, 'codes', { code: 'SITE10', percent: 10 });
  await admin(shop, 'codes', { code: 'SITE20', percent: 20 });
  await admin(shop, 'codes', { code: 'OWN', amount: 5000 });
  await openHost('<aerodeck-cart partner="one" code="site10" email="a@b.example"></aerodeck-cart>');
  const set = (name: string, value: string) => setAttribute(page, 'aerodeck-cart', name, value);
  const reloaded = async () => {
    await page.reload();
    return call(page, 'getCart');
  };
  await call(page, 'addLine', { product: suite });
  expect(await call(page, 'getCart')).toMatchObject({ total: 135_000, codeDiscount: 15_000 });
  expect(await handedOver(page)).toEqual({ partner: 'one', code: 'site10', email: 'a@b.example' });

  await set('partner', 'two');
  await set('code', 'SITE20');
  await set('email', '');
  await expect(page.getByText('€1,200').first()).toBeVisible();
  expect(await handedOver(page)).toEqual({ partner: 'two', code: 'SITE20' });
  await set('partner', '');
  await set('code', '');
  expect(await handedOver(page)).toEqual({});

  expect(await reloaded()).toMatchObject({ code: 'site10' });
  await button(page, 'Remove code').click();
  expect(await reloaded()).toMatchObject({ total: 150_000 });
  await call(page, 'setCode', 'o wn');
  await expect(call(page, 'setCode', 'WRONG')).rejects.toThrow('bad-code: We do not know');
  expect(await reloaded()).toMatchObject({ code: 'OWN', total: 145_000 });
  await call(page, 'removeCode');
  expect(await reloaded()).toMatchObject({ total: 150_000 });
});

test('a bad partner, code and address stop no sale', async ({
  page,
  openHost,
  events,
  allowErrors,
}) => {
  allowErrors(/api\/codes\/check/);
  const bad = `<b>&amp;${'x'.repeat(300)}`;
  await openHost(`<aerodeck-suite partner="${bad}" code="${bad}" email="nobody"></aerodeck-suite>`);
  await button(page, 'Continue').click();
  await button(page, 'Add to cart').click();
  expect(await call(page, 'getCart')).toMatchObject({
    total: 150_000,
    codeProblem: expect.stringContaining('We do not know this code'),
  });
  expect(await events('error')).toEqual([]);
  expect(await events('navigate')).toEqual([{ from: 'aerodeck-suite', page: 'summary' }]);
  await button(page, 'Checkout').click();
  await expect(page.getByLabel('E-mail address')).toHaveValue('');
  await payInShop(page);
});

test('between two payments the site shows what is left of an amount, also for a changed quantity', async ({
  page,
  shop,
  openHost,
}) => {
  const code = await makeCode(shop, { amount: 10_000, useLimit: 1 });
  await openHost(`<aerodeck-cart code="${code}"></aerodeck-cart>`);
  await call(page, 'addLine', { product: monthlyTrainer });
  await call(page, 'addLine', { product: suite });
  await checkOut(page);
  // The page is ready long before it learns of the payment.
  await page.route('**/api/hand-offs/*', (route) => setTimeout(() => route.continue(), 1000));
  await payAndReturn(page);
  await expect(summary(page)).toContainText('Due today€1,449.99');

  await call(page, 'addLine', { product: suite });
  expect(await call(page, 'getCart')).toMatchObject({ total: 294_999, codeDiscount: 5001 });
  await checkOut(page);
  await openCardForm(page);
  await expect(summary(page)).toContainText('Before VAT€2,949.99');
});

test('a code typed in the shop for the first payment is there for the second, until it is removed', async ({
  page,
  shop,
  openHost,
}) => {
  const code = await makeCode(shop, { percent: 10 });
  await openHost(hiddenCart);
  await call(page, 'addLine', { product: monthlyTrainer });
  await call(page, 'addLine', { product: suite });
  await checkOut(page);
  await page.getByText('Add a discount code').click();
  await page.getByRole('textbox', { name: 'Discount code' }).fill(code);
  await button(page, 'Apply').click();
  await expect(summary(page)).toContainText('€155.00 in all');
  await payAndReturn(page);

  await checkOut(page);
  await expect(summary(page)).toContainText('Due today€1,350.00');
  await button(page, 'Remove code').click();
  await expect(summary(page)).toContainText('Due today€1,500.00');
});

test('a code that is removed on the site between two payments stays away in the shop', async ({
  page,
  shop,
  openHost,
}) => {
  const code = await makeCode(shop, { percent: 10 });
  const url = await openHost(`<aerodeck-cart hidden code="${code}"></aerodeck-cart>`);
  await call(page, 'addLine', { product: monthlyTrainer });
  await call(page, 'addLine', { product: suite });
  await checkOut(page);
  await payAndReturn(page);
  await call(page, 'removeCode');
  for (let tries = 0; tries < 2; tries++) {
    await page.goto(url);
    expect(await call(page, 'getCart')).toMatchObject({ total: 150_000 });
    await checkOut(page);
    await expect(summary(page)).toContainText('Due today€1,500.00');
  }
});

test('a page that learns of one purchase gives its partner and code to the next cart', async ({
  page,
  shop,
  openHost,
  events,
}) => {
  const code = await makeCode(shop, { percent: 10 });
  const files = { '/cart.html': `<script src="${shop.url}/embed.js"></script>${hiddenCart}` };
  const body = `<aerodeck-cart hidden partner="one" code="${code}"></aerodeck-cart>`;
  const url = await openHost(body, { files });
  await call(page, 'addLine', { product: suite });
  await checkOut(page);
  await payInShop(page);
  await page.goto(url);
  await expect.poll(() => events('purchase')).toHaveLength(1);

  await page.goto(new URL('/cart.html', url).href);
  await call(page, 'addLine', { product: suite });
  expect(await handedOver(page)).toEqual({ partner: 'one', code });
});

test('an element’s link into the shop takes the partner and the code along', async ({
  page,
  shop,
  openHost,
}) => {
  const code = await makeCode(shop, { percent: 10 });
  await openHost(`<aerodeck-cart partner="one" code="${code}"></aerodeck-cart>`);
  const link = page.getByRole('link', { name: 'Choose a Suite' });
  await expect(link).toHaveAttribute('href', new RegExp(`\\?partner=one&code=${code}$`));
  await link.click();
  await page.waitForURL('/buy-aerodeck-suite');
  await page.goto(`/buy/${suite}/1`);
  await button(page, 'Checkout').click();
  const ordering = page.waitForRequest('**/api/orders');
  await openCardForm(page);
  expect((await ordering).postDataJSON()).toMatchObject({ partner: 'one', code, total: 135_000 });
});

test('an unpaid order is not resumed when the site suggests another address', async ({
  page,
  openHost,
}) => {
  const url = await openHost('<aerodeck-cart hidden email="first@example.com"></aerodeck-cart>');
  await call(page, 'addLine', { product: suite });
  await checkOut(page);
  await openCardForm(page, 'first@example.com');

  await page.goto(url);
  await call(page, 'getCart');
  await setAttribute(page, 'aerodeck-cart', 'email', 'second@example.com');
  await checkOut(page);
  await expect(page.getByLabel('E-mail address')).toHaveValue('second@example.com');
});
