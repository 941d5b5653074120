import { assignClass, dayIn, expectCourseEnded } from '../account/course-steps';
import { acceptInvitation, invite } from '../account/member-steps';
import { button, confirm, expectUsable, openAs, switchTo } from '../account/steps';
import { heading, storeCart } from '../catalogue/steps';
import { expect, newEmail, test } from '../support/test';
import { classroom, fillInvoice, invoice, placeOrder } from './steps';

test('a school’s year, from a quote to its renewal by invoice', async ({ page, startShop }) => {
  test.slow();
  const shop = await startShop();
  const [office, spring, autumn] = await Promise.all(
    ['office', 'spring', 'autumn'].map((name) => shop.createUser(newEmail(name))),
  );
  const asOffice = (path: string) => shop.api(`/api/${path}`, { token: office.idToken });
  const licences = async () => (await asOffice('licences')).licences;
  const latestInvoice = async () => (await asOffice('invoices')).invoices[0];
  const main = page.getByRole('main');
  const go = (path: string) => page.goto(shop.url + path);

  await test.step('a quote, taken up with a purchase order', async () => {
    await storeCart(page, [classroom(3)]);
    await openAs(page, `${shop.url}/my`, office);
    await go('/cart');
    await page.getByRole('link', { name: 'get a quote' }).click();
    await expect(page.getByLabel('E-mail address')).toHaveValue(office.email);
    await page.getByLabel('Organisation').fill(invoice.company);
    await button(page, 'Create the quote').click();
    await expect(heading(page)).toHaveText('Quote Q-1001');

    await shop.advanceClock(5);
    await go('/my/orders');
    await page.getByRole('link', { name: 'Quote Q-1001' }).click();
    await page.getByRole('link', { name: 'Pay by invoice' }).click();
    await fillInvoice(page, 'PO-2027');
    await expectUsable(page);
    await placeOrder(page).click();
    await expect(heading(page)).toHaveText('Your order is invoiced');
    await expect(main).toContainText(/Purchase orderPO-2027.*The keys come when it is paid/);
  });

  await test.step('the transfer arrives twelve days later', async () => {
    await shop.advanceClock(12);
    expect(await licences()).toEqual([]);
    await shop.pay((await latestInvoice()).id);
    await page.reload();
    await expect(heading(page)).toHaveText('Thank you for your order');
    await go('/cart');
    await expect(main).toContainText('Your cart is empty');
  });
  const seatIds = (await licences()).map(({ id }) => id);

  for (const [className, instructor] of Object.entries({ Spring: spring, Autumn: autumn })) {
    await test.step(`an instructor runs the ${className} course on all the seats`, async () => {
      const students = [1, 2, 3].map(() => newEmail('student'));
      await invite(page, instructor.email, 'Instructor', shop.url);
      await switchTo(page, instructor);
      await acceptInvitation(page);
      await go('/my/seats');
      await expect(main).toContainText('0 of 3 seats assigned');
      await expect(main).not.toContainText('€');
      await assignClass(page, { className, students, lastDay: await dayIn(shop, 150) });
      const [{ key }] = await licences();
      const activate = () => shop.api('/api/activations', { body: { key, deviceId: className } });
      await activate();

      await shop.advanceClock(152);
      await expectCourseEnded(shop, office, className);
      await expect(activate()).rejects.toThrow();
      await switchTo(page, office);
    });
  }

  await test.step('the renewal is invoiced with a new purchase order, and paid', async () => {
    await go('/subscriptions');
    await button(page, 'Invoice settings').click();
    await page.getByLabel('Purchase order number').fill('PO-2028');
    await confirm(page, 'Save');
    await shop.advanceClock(60);
    await go('/my/orders');
    const renewal = page.getByRole('group', { name: /^Renewal invoice/ });
    await expect(renewal).toContainText(/Awaiting payment.*PO-2028/);
    expect((await licences()).map(({ status }) => status)).toEqual(Array(3).fill('active'));
    await go('/subscriptions');
    await expectUsable(page);

    const { id, term } = await latestInvoice();
    await shop.pay(id);
    await go('/my/orders');
    await expect(page.getByRole('list', { name: 'Invoices' })).toContainText(
      /Renewal, paid on.*PO-2028.*Purchase, paid on.*PO-2027/,
    );
    expect(await licences()).toMatchObject(seatIds.map((id) => ({ id, paidUntil: term.endsAt })));
  });

  await go('/my/history');
  for (const { email } of [spring, autumn]) {
    await expect(page.getByRole('row').filter({ hasText: email })).toContainText([
      /Assigned 3 seats/,
    ]);
  }
});
