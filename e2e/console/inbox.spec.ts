import { suite } from '../account/steps';
import { expect, newEmail, test, type Shop } from '../support/test';
import { admin, confirm, expectUsable, navigation, openConsole } from './steps';

/** A customer pays for a year of support in two tabs, and the second order is held. */
async function payTwice(shop: Shop) {
  const { email, idToken } = await shop.createUser(newEmail());
  const gift = { email, product: suite.product, until: '2080-01-01', reason: 'A prize' };
  const [licence] = (await admin(shop, 'licences/issue', gift)).licences;
  const { products } = await shop.api('/api/products');
  const { aircraft } = products.find(({ key }) => key === suite.product);
  const support = products.find(
    (one) =>
      one.kind === 'support-extension' && one.aircraft === aircraft && /annual/.test(one.key),
  );
  const lines = [{ product: support.key, licenceIds: [licence.id] }];
  const [first, second] = [
    await shop.order(email, lines, idToken),
    await shop.order(email, lines, idToken),
  ];
  await shop.pay(first.transactionId);
  await shop.fulfilled(first);
  await shop.pay(second.transactionId);
  const held = async () => (await admin(shop, 'held-orders')).items.map(({ id }) => id);
  await expect.poll(held).toContain(second.id);
  return { email, key: licence.key, order: second, title: support.title };
}

test('an owner fulfils a held order from the inbox, by keyboard', async ({
  page,
  shop,
  allowErrors,
}) => {
  const [ours, theirs] = [await payTwice(shop), await payTwice(shop)];
  const owner = await openConsole(page, shop, 'owner');
  const link = navigation(page).getByRole('link', { name: 'Inbox' });
  // Other tests of this shop may have left items of their own.
  const uncounted = async () =>
    (await page.getByRole('main').getByRole('listitem').count()) -
    Number(/\d+/.exec(await link.innerText()));
  await link.click();

  const item = page.getByRole('listitem').filter({ hasText: ours.email });
  await expect(item).toContainText(`1 × ${ours.title}`);
  await expect(item).toContainText(`licence ${ours.key} has got other support`);
  await expect.poll(uncounted).toBe(0);
  await expectUsable(page);
  const customer = await item.getByRole('link', { name: ours.email }).getAttribute('href');

  await item.getByRole('button', { name: 'Fulfil' }).press('Enter');
  const dialog = page.getByRole('dialog', { name: 'Fulfil order' });
  await expect(dialog).toContainText('The buyer gets what was ordered');
  await expectUsable(page);
  await expect(dialog.getByLabel('Reason')).toBeFocused();
  await page.keyboard.type('Wants both years');
  await page.keyboard.press('Enter');
  await expect(page.locator(':focus')).toContainText('The order is fulfilled');
  await expect(item).toBeHidden();
  await expect.poll(uncounted).toBe(0);
  await shop.fulfilled(ours.order);
  expect((await admin(shop, 'searches', { reference: ours.key })).licences).toMatchObject([
    { paidUntil: '2082-01-01T00:00:00.000Z' },
  ]);

  await test.step('one that a colleague has dealt with meanwhile is not touched', async () => {
    allowErrors(/404 .*settlements/);
    await page.getByRole('button', { name: `Fulfil Order ${theirs.order.id}` }).click();
    const closing = { list: 'held-orders', id: theirs.order.id, action: 'dismiss' };
    await admin(shop, 'settlements', { ...closing, reason: 'Issued by hand' });
    await dialog.getByLabel('Reason').fill('Wants both years');
    await dialog.getByRole('button', { name: 'Fulfil order' }).click();
    await expect(dialog).toContainText('It has left the inbox');
    await confirm(page, 'Back to the page');
    await expect(page.getByText(theirs.email)).toBeHidden();
  });

  await page.goto(String(customer));
  const timeline = page.getByRole('region', { name: 'Timeline' });
  await expect(timeline).toContainText('Wants both years');
  await expect(timeline).toContainText(owner.email);
});
