import { randomUUID } from 'node:crypto';
import type { Page } from '@playwright/test';
import { expectUsable } from '../account/steps';
import { test } from '../embed/hosts';
import { classroom, fillInvoice, placeOrder } from '../schools/steps';
import { checkoutFrame, interactive, payByCard, signIn } from '../support/pages';
import { expect, newEmail, type Shop } from '../support/test';
import {
  button,
  checkOut,
  expectThanks,
  giveAddress,
  heading,
  holdScripts,
  makeCode,
  monthlyTrainer,
  openCardForm,
  storeCart,
  suite,
  summary,
} from './steps';

const oneSuite = [{ product: suite, quantity: 1 }];
const details = (page: Page) => page.getByRole('region', { name: 'Order details' });
const status = async (shop: Shop, { id, token }) =>
  (await shop.api(`/api/orders/${id}`, { token })).status;

async function typeCode(page: Page, code: string) {
  const field = page.getByRole('textbox', { name: 'Discount code' });
  if (!(await field.isVisible())) await page.getByText('Add a discount code').click();
  await field.fill(code);
  await field.press('Enter');
}

async function makePartner(shop: Shop) {
  const partner = `p-${randomUUID().slice(0, 8)}`;
  await shop.api('/api/admin/partners', {
    body: { code: partner, name: 'Sim Shop' },
    token: shop.adminToken,
  });
  return partner;
}

async function salesOf(shop: Shop, partner: string) {
  const { stdout } = await shop.cli('partners', 'report', '--json');
  return JSON.parse(stdout).find((row) => row.partner === partner);
}

test('a link that is left before its script has come still earns its partner and its code, once', async ({
  page,
  shop,
}) => {
  const [partner, code] = [await makePartner(shop), await makeCode(shop, { percent: 10 })];
  const release = await holdScripts(page);
  await page.goto(`/buy-aerodeck-suite/B738?partner=${partner}&code=${code.toLowerCase()}`, {
    waitUntil: 'commit',
  });
  await button(page, 'Continue').click();
  await page.waitForURL(`/buy/${suite}/1`, { waitUntil: 'commit' });
  release();
  await expect(summary(page)).toContainText('Due today€1,350.00Renews at€120.00');
  await checkOut(page);
  await openCardForm(page);
  await payByCard(page);
  await expectThanks(page);
  await expect(details(page)).toContainText(`Code ${code}-€150.00`);
  expect(await salesOf(shop, partner)).toMatchObject({ orders: 1, net: 135_000 });
  expect(await page.context().cookies()).toEqual([]);

  await page.goBack();
  await page.goBack();
  await interactive(page);
  await expect(page).toHaveURL('/buy-aerodeck-suite/B738');
  await button(page, 'Continue').click();
  await expect(summary(page)).toContainText('Due today€1,500.00');
  await expect(summary(page)).not.toContainText(/code/i);
});

test('a typed amount comes off a cart of two payments once, even if the first is then free', async ({
  page,
  shop,
  allowErrors,
}) => {
  allowErrors(/status of 40[09]/);
  const user = await shop.createUser();
  const code = await makeCode(shop, { amount: 10_000, useLimit: 1 });
  await storeCart(page, [{ product: monthlyTrainer, quantity: 1 }, ...oneSuite]);
  const forOthers = await makeCode(shop, { percent: 5, products: [classroom(1).product] });
  await page.goto(`/cart?partner=nobody&code=${forOthers}`);
  await expect(summary(page)).toContainText('does not apply to anything in your cart');
  await typeCode(page, 'no such');
  await expect(page.getByRole('alert')).toContainText('We do not know this code');
  await typeCode(page, await makeCode(shop, { percent: 5, firstDay: '2999-01-01' }));
  await expect(page.getByRole('alert')).toContainText('is not valid until');
  await expectUsable(page);
  await typeCode(page, ` ${code.toLowerCase().replace('-', ' – ')}\u200b `);
  await expect(summary(page)).toContainText('Due today€1,449.99');
  await expectUsable(page);

  await checkOut(page);
  await openCardForm(page, user.email);
  await expect(summary(page)).toContainText('Before VAT€0.00');
  await payByCard(page);
  await expect(page.getByText('not paid yet')).toContainText('€1,449.99');
  await page.getByRole('link', { name: 'Pay for the rest' }).click();
  const second = await openCardForm(page, user.email);
  await expect(summary(page)).toContainText('Before VAT€1,449.99');
  await payByCard(page);
  await shop.fulfilled(second);
  await page.goto('/my/orders');
  await signIn(page, user);
  await expect(page.getByRole('main')).toContainText(`Code ${code} -€50.01`);
  await expect(page.getByRole('main')).toContainText(`Code ${code} -€49.99`);
});

test('another code replaces the open order, in this tab or a second', async ({
  page,
  shop,
  context,
}) => {
  const code = await makeCode(shop, { percent: 10 });
  await storeCart(page, oneSuite);
  await page.goto('/pay');
  const email = newEmail();
  const plain = await openCardForm(page, email);
  await typeCode(page, code);
  await expect(summary(page)).toContainText('Due today€1,350.00');
  const cheaper = await openCardForm(page, email);
  expect(await status(shop, plain)).toBe('cancelled');
  await page.reload();
  await expect(summary(page)).toContainText('Before VAT€1,350.00');
  expect(await status(shop, cheaper)).toBe('pending');

  const other = await context.newPage();
  await other.goto('/cart');
  await button(other, 'Remove code').click();
  await expect(summary(page)).toContainText(`Code ${code}-€150.00`);
  await checkOut(other);
  await openCardForm(other, email);
  await expect(summary(other)).toContainText('Before VAT€1,500.00');
  await expect(page.getByText('This order was replaced')).toBeVisible();
  expect(await status(shop, cheaper)).toBe('cancelled');
});

test('a card form left open lapses, and a code that went meanwhile is not dropped in silence', async ({
  page,
  shop,
  allowErrors,
}) => {
  allowErrors(/status of 409/);
  const code = await makeCode(shop, { percent: 10, useLimit: 1 });
  await page.clock.install();
  await storeCart(page, oneSuite);
  await page.goto(`/pay?code=${code}`);
  const { id, token } = await openCardForm(page);
  await shop.api(`/api/orders/${id}/cancel`, { method: 'POST', token });
  await shop.api('/api/orders', { body: { email: newEmail(), lines: oneSuite, code } });
  await page.clock.fastForward('31:00');
  await expect(page.getByText('This order was not paid in time')).toBeVisible();
  await button(page, 'Start again here').click();
  await button(page, 'Continue to payment').click();
  await expect(page.getByRole('alert')).toContainText('full price');
  await expect(summary(page)).toContainText('Due today€1,500.00');
  await expect(page.getByTitle('Sandbox checkout')).toHaveCount(0);
  await giveAddress(page, newEmail());
  await expect(checkoutFrame(page).getByLabel('Card number')).toBeVisible();
  await expect(summary(page)).toContainText('Before VAT€1,500.00');
});

test('a hand-off has its own code and suggests an address', async ({ page, shop }) => {
  const [ofCart, ofSite] = await Promise.all(
    [50, 10].map((percent) => makeCode(shop, { percent })),
  );
  const fragment = new URLSearchParams({
    'hand-off': randomUUID().replaceAll('-', ''),
    lines: JSON.stringify(oneSuite),
    code: ofSite,
    email: 'suggested@example.com',
  });
  await page.goto(`/pay?code=${ofCart}#${fragment}`);
  await expect(summary(page)).toContainText('Due today€1,350.00');
  await expect(page.getByLabel('E-mail address')).toHaveValue('suggested@example.com');
  await page.getByLabel('E-mail address').fill('own@example.com');
  await button(page, 'Remove code').click();
  await expect(summary(page)).toContainText('Due today€1,500.00');
  await expect(page.getByLabel('E-mail address')).toHaveValue('own@example.com');
  await page.reload();
  await expect(summary(page)).toContainText('Due today€1,500.00');
  await page.goto(`/buy/${suite}/1`);
  await expect(summary(page)).toContainText('Due today€750.00');
});

test('a quote and an invoice carry the code, and the invoice takes an amount first', async ({
  page,
  shop,
}) => {
  const user = await shop.createUser();
  const code = await makeCode(shop, { amount: 10_000 });
  await storeCart(page, [{ product: monthlyTrainer, quantity: 1 }, ...oneSuite]);
  await page.goto(`/pay?as=quote&code=${code}`);
  await expect(summary(page)).toContainText('€1,449.99');
  await page.getByLabel('Organisation').fill('Northfield');
  await page.getByLabel('E-mail address').fill(user.email);
  await button(page, 'Create the quote').click();
  await expect(heading(page)).toHaveText(/^Quote Q-/);
  await expect(page.getByRole('region', { name: 'Payment 2 of 2' })).toContainText('€1,449.99');

  await page.goto('/pay?as=invoice');
  await page.getByRole('link', { name: 'Sign in or sign up' }).click();
  await signIn(page, user);
  await expect(summary(page)).toContainText('Due in 30 days€1,400.00');
  await fillInvoice(page, 'PO-1');
  await placeOrder(page).click();
  await expect(details(page)).toContainText(`Code ${code}-€100.00`);
  await page.getByRole('link', { name: 'Pay for the rest' }).click();
  await expect(summary(page)).toContainText('came off your first payment');
  await openCardForm(page, user.email);
  await expect(summary(page)).toContainText('Before VAT€49.99');
});

test('a code typed in another site’s cart comes off the total there', async ({
  page,
  shop,
  openHost,
}) => {
  const code = await makeCode(shop, { percent: 10 });
  await openHost('<aerodeck-suite></aerodeck-suite>');
  await button(page, 'Continue').click();
  await button(page, 'Add to cart').click();
  await page.getByRole('link', { name: 'View cart' }).click();
  await typeCode(page, code);
  await expect(summary(page)).toContainText('Due today€1,350.00');
});

test('a quote’s card form that has lapsed can be opened again, at the same price', async ({
  page,
  shop,
  allowErrors,
}) => {
  allowErrors(/status of 4\d\d/);
  const [email, code] = [newEmail(), await makeCode(shop, { percent: 10, useLimit: 1 })];
  const body = { email, lines: oneSuite, code };
  const { id } = await shop.api('/api/quotations', { body: { ...body, company: 'Northfield' } });
  await page.goto(`/pay?quote=${id}`);
  await button(page, 'Pay by card').click();
  await expect(checkoutFrame(page).getByLabel('Card number')).toBeVisible();
  // The buyer's own order cancels the quote's, as half an hour would.
  const other = await shop.api('/api/orders', { body });
  await shop.api(`/api/orders/${other.id}/cancel`, { method: 'POST', token: other.token });

  await payByCard(page);
  const refusal = checkoutFrame(page).getByText('This payment has been cancelled');
  await expect(refusal).toBeVisible();
  const reopened = page.waitForResponse('**/api/quotations/*/orders');
  await button(page, 'Open it again').click();
  await reopened;
  await expect(checkoutFrame(page).getByLabel('Card number')).toBeVisible();
  await expect(refusal).toBeHidden();
  await expect(page.getByRole('region', { name: 'Items' })).toContainText('Before VAT€1,350.00');
  await payByCard(page);
  await expect(page.getByText('Paid, thank you')).toBeVisible();
});
