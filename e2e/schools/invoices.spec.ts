import { readFileSync } from 'node:fs';
import { button, confirm, expectUsable, licenceKeys, openAs, seats, suite } from '../account/steps';
import { cartItems, heading, openCardForm, storeCart } from '../catalogue/steps';
import { confirm as confirmAsStaff, openConsole } from '../console/steps';
import { joinAccount } from '../routes/school';
import { payByCard, signIn } from '../support/pages';
import { expect, newEmail, test } from '../support/test';
import { classroom, fillInvoice, invoice, placeOrder } from './steps';

test('a guest gets a quote for any cart, and someone else pays both its parts', async ({
  page,
  shop,
  context,
}) => {
  const email = newEmail('school');
  await storeCart(page, [{ ...suite, addOns: ['hud'] }, seats(2)]);
  await page.goto('/cart');
  await expectUsable(page);
  await page.getByRole('link', { name: 'get a quote' }).click();
  await button(page, 'Create the quote').click();
  await expect(page.getByLabel('Organisation')).toBeFocused();
  await page.getByLabel('Organisation').fill('Aeroklub <Łódź>');
  await page.getByLabel('Postal address').fill('Hangar 2\n\n94-328 Łódź');
  await page.getByLabel('E-mail address').fill(email);
  await expectUsable(page);
  await button(page, 'Create the quote').dblclick();
  await expect(heading(page)).toHaveText(/^Quote Q-\d+$/);
  await expect(page.getByRole('main')).toContainText('Aeroklub <Łódź>Hangar 2, 94-328 Łódź');
  await expectUsable(page);
  const download = page.waitForEvent('download');
  await page.getByRole('link', { name: 'Download PDF' }).click();
  expect(readFileSync(await (await download).path(), 'latin1')).toMatch(/^%PDF-/);

  const leftOpen = await context.newPage();
  await leftOpen.goto(page.url());
  for (const name of ['Payment 1 of 2', 'Payment 2 of 2']) {
    const part = page.getByRole('region', { name });
    await part.getByRole('button', { name: 'Pay by card' }).click();
    await payByCard(page);
    await expect(part).toContainText(`The keys have gone to ${email}`);
  }
  await expect(licenceKeys(page)).toHaveCount(0);
  const subjects = async () => (await shop.mail(email)).map(({ subject }) => subject);
  await expect.poll(subjects).toEqual(['Your licence key', 'Your licence keys']);
  await leftOpen.reload();
  await expect(leftOpen.getByText('Paid, thank you')).toHaveCount(2);
});

test('an invoice replaces an open card form, survives a lost reply, and leaves monthly items', async ({
  page,
  shop,
  allowErrors,
}) => {
  allowErrors(/status of 400/, /ERR_FAILED/);
  const user = await shop.createUser();
  await storeCart(page, [seats(1), classroom(10)]);
  await page.goto('/pay');
  const card = await openCardForm(page, user.email);
  await page.getByRole('link', { name: 'pay by invoice' }).click();
  await page.getByRole('link', { name: 'Sign in or sign up' }).click();
  await signIn(page, user);
  await placeOrder(page).click();
  await expect(page.getByText('Enter the postal code.')).toBeVisible();
  await fillInvoice(page, 'PO-1');
  await page.getByLabel('VAT number').fill('123');
  await placeOrder(page).click();
  await expect(page.getByRole('alert')).toContainText('This VAT number is not valid');
  await expectUsable(page);

  await page.getByLabel('VAT number').clear();
  await page.route('**/api/orders', (route) => route.fetch().then(() => route.abort()), {
    times: 1,
  });
  await placeOrder(page).click();
  await expect(page.getByText('1 unpaid invoice')).toBeVisible();
  await placeOrder(page).dblclick();
  await expect(heading(page)).toHaveText('Your order is invoiced');
  await page.reload();
  await expect(page.getByRole('region', { name: 'Invoice' })).toContainText(
    /Invoice 100-\d+.*PO-1.*The keys come when it is paid\. The term started on/,
  );
  await expectUsable(page);
  expect((await shop.api('/api/invoices', { token: user.idToken })).invoices).toHaveLength(1);
  expect((await shop.api(`/api/orders/${card.id}`, card)).status).toBe('cancelled');
  await page.goto('/cart');
  await expect(cartItems(page)).toHaveText([/Personal/]);
});

test('a customer corrects one invoice and pays it by card, and cancels another', async ({
  page,
  shop,
}) => {
  const { email, idToken: token } = await shop.createUser();
  for (const line of [classroom(10), suite]) {
    await shop.api('/api/orders', { token, body: { email, lines: [line], invoice } });
  }
  await openAs(page, '/my', { email });
  await expect(page.getByText('is awaiting payment')).toHaveCount(2);
  await expectUsable(page);
  await page.getByRole('link', { name: 'See the invoice' }).first().click();
  const [newer, older] = [0, 1].map((n) => page.getByRole('group', { name: /^Invoice/ }).nth(n));
  await newer.getByRole('button', { name: 'Cancel invoice' }).click();
  await confirm(page, 'Cancel invoice');
  await expect(newer).toContainText('Cancelled');

  await older.getByRole('button', { name: 'Correct details' }).click();
  await page.getByLabel('VAT number').fill('DE123456789');
  await expectUsable(page);
  await confirm(page, 'Correct invoice');
  await expect(older).toContainText(/To pay, with VAT€29,950\.00.*Corrected/);
  await expectUsable(page);
  await older.getByRole('link', { name: 'Pay by card' }).click();
  await payByCard(page);
  await page.getByRole('link', { name: 'Continue to my account' }).click();
  await expect(page.getByRole('list', { name: 'Invoices' })).toContainText('€29,950.00 with VAT');

  await page.goto('/subscriptions');
  await button(page, 'Change seats').click();
  await page
    .getByRole('spinbutton', { name: 'Seats' })
    .or(page.getByLabel('Seats', { exact: true }))
    .fill('12');
  await expect(page.getByRole('dialog')).toContainText('2 new keys when the invoice is paid');
  await confirm(page, /^Order for €/);
  await expect(page.getByRole('main')).toContainText(/Seat invoice.* is awaiting payment/);
  await expectUsable(page);
});

test('staff release the keys of an invoice, find it when it is overdue, and cancel it', async ({
  page,
  startShop,
}) => {
  const shop = await startShop();
  const { email, idToken: token } = await shop.createUser();
  const body = { email, lines: [suite], invoice: { ...invoice, purchaseOrder: 'PO-77' } };
  await shop.api('/api/orders', { token, body });
  await openConsole(page, shop, 'owner');
  await page.getByRole('searchbox', { name: 'Find a customer' }).fill('PO-77');
  await page.keyboard.press('Enter');
  await button(page, /^Release keys/).click();
  await confirmAsStaff(page, 'Release keys', 'A known school');
  await expect(page.getByRole('region', { name: 'Licences' })).toContainText('Active');
  await expectUsable(page);

  await shop.advanceClock(31);
  await page.goto(`${shop.url}/console/inbox`);
  await expect(page.getByRole('main')).toContainText(/Overdue invoices \(1\).*keys were released/);
  await expectUsable(page);
  await page.getByRole('link', { name: email }).click();
  await button(page, /^Cancel Invoice/).click();
  await confirmAsStaff(page, 'Cancel invoice', 'Never paid');
  await expect(page.getByRole('region', { name: 'Licences' })).toContainText('Invoice cancelled');
  await expect(page.getByRole('region', { name: 'Subscriptions' })).toContainText('Ended');
  await expectUsable(page);
});

test('an admin chooses the school for an invoice, and then buys for it by card', async ({
  page,
  shop,
}) => {
  const [owner, admin] = [await shop.createUser(), await shop.createUser()];
  await joinAccount(shop, owner, admin, 'admin');
  await storeCart(page, [classroom(2), seats(1)]);
  await openAs(page, '/sign-in?next=/pay?as=invoice', admin);
  await page.getByLabel('Licences belong to').selectOption(owner.email);
  await fillInvoice(page, 'PO-9');
  await placeOrder(page).click();
  await expect(page.getByRole('main')).toContainText(`bank details to ${owner.email}`);
  await page.getByRole('link', { name: 'Pay for the rest' }).click();
  await expect(page.getByLabel('E-mail address')).toHaveValue(owner.email);
});
