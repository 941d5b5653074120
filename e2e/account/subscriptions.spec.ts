import { payByCard } from '../support/pages';
import { expect, startShop, test as base, type Shop } from '../support/test';
import {
  button,
  checkOut,
  confirm,
  expectUsable,
  licenceCard,
  licenceKeys,
  openAs,
  openSection,
  seats,
  suite,
} from './steps';

// These tests move the clock, which would renew every other test's subscriptions.
const test = base.extend<object, { shop: Shop }>({
  shop: [
    async ({}, use) => {
      const shop = await startShop();
      await use(shop);
      await shop.close();
    },
    { scope: 'worker', timeout: 180_000 },
  ],
});

test('support cancelled 525 days ago is caught up for 120 + 5 × 10 euros, on the same key', async ({
  page,
  shop,
}) => {
  const user = await shop.createUser();
  await openAs(page, '/my', user);
  await page.goto(`/buy/${suite.product}/1`);
  await checkOut(page);
  const key = await licenceKeys(page).innerText();

  await page.goto('/subscriptions');
  await expect(page.getByText(/€120\.00 on /)).toBeVisible();
  await button(page, 'Cancel subscription').click();
  await expect(page.getByRole('dialog')).toContainText('Your Suite keeps working');
  await expectUsable(page);
  await confirm(page, 'Cancel subscription');
  await expect(page.getByText('Ends on')).toBeVisible();

  await shop.advanceClock(525);
  await expect
    .poll(async () => (await shop.api('/api/attention', { token: user.idToken })).items)
    .toMatchObject([{ kind: 'support-lapsed' }]);
  await openSection(page, 'Overview');
  await expect(page.getByRole('heading', { level: 2 }).first()).toHaveText('Needs your attention');
  await expectUsable(page);
  await page.getByRole('link', { name: 'Catch up' }).click();

  const summary = page.getByRole('region', { name: 'Summary' });
  await expect(page.getByRole('checkbox', { name: '5 months lapsed' })).toBeChecked();
  await page.getByRole('radio', { name: 'Monthly' }).check();
  await expect(summary).toContainText(/Due today\s*€63\.00/);
  await button(page, 'Checkout').click();
  await expect(page).toHaveURL('/pay');
  await page.goBack();
  await expect(page.getByRole('radio', { name: 'Monthly' })).toBeChecked();
  await page.getByRole('radio', { name: 'Annual' }).check();
  await expect(summary).toContainText('Checkout replaces');
  await expect(summary).toContainText('1 × €120.00');
  await expect(summary).toContainText('5 × €10.00');
  await expect(summary).toContainText(/Due today\s*€170\.00/);
  await expectUsable(page);
  await checkOut(page);

  await page.goto('/my');
  await expect(licenceKeys(page)).toHaveText([key]);
  await expect(licenceCard(page, key)).toContainText(/Support until.*Automatic/);
  await expect(page.getByRole('region', { name: 'Orders' })).toContainText('€170.00');
  await expect(page.getByRole('region', { name: 'Orders' })).not.toContainText('€63.00');
  await page.goto('/buy-suite-nc-support-extension');
  await expect(page.getByRole('checkbox', { name: 'already renews' })).toBeDisabled();
});

test('nine seats raised to twelve get the tier price, and lowering them bills nothing @journey', async ({
  page,
  shop,
}) => {
  const user = await shop.createUser();
  await shop.buy(user.email, [seats(9)]);
  await shop.advanceClock(10);
  await openAs(page, '/subscriptions', user);
  await expect(page.getByText('9 seats × €49.99 per month')).toBeVisible();

  const dialog = page.getByRole('dialog');
  await button(page, 'Change seats').click();
  await dialog.getByRole('textbox', { name: 'Seats' }).fill('12');
  await expect(dialog).toContainText(/Price of a seat.*€45\.00.*Next payment.*€540\.00/);
  await expect(dialog).toContainText('3 new keys');
  await expectUsable(page);
  const charge = (await dialog.getByRole('button', { name: /^Pay/ }).innerText()).slice(4);
  await confirm(page, /^Pay/);
  await expect(page.getByText('12 seats × €45.00 per month')).toBeVisible();

  await button(page, 'Change seats').click();
  await dialog.getByRole('textbox', { name: 'Seats' }).fill('10');
  await expect(dialog).toContainText(/Due now\s*€0\.00/);
  await confirm(page, 'Change seats');
  await expect(page.getByText('2 seats will not renew')).toBeVisible();

  await button(page, 'Choose what renews').click();
  await button(page, 'Stop renewal').first().click();
  await expect(dialog).toContainText('renews at €49.99 instead of €45.00');
  await confirm(page, 'Stop renewal');
  await expect(page.getByText('9 seats × €49.99 per month')).toBeVisible();
  await expectUsable(page);
  await button(page, 'Resume renewal').first().click();
  await confirm(page, 'Resume renewal');
  await expect(page.getByText('10 seats × €45.00 per month')).toBeVisible();

  await openSection(page, 'Licences');
  await expect(licenceKeys(page)).toHaveCount(12);
  await openSection(page, 'Orders');
  await expect(page.getByRole('list', { name: 'Invoices' }).getByRole('listitem')).toContainText([
    `${charge} with VAT`,
    'Purchase',
  ]);
});

test('a cancellation can be undone, and no seat is sold while Paddle cannot price it', async ({
  page,
  shop,
  allowErrors,
}) => {
  allowErrors(/status of 503/);
  const user = await shop.createUser();
  await shop.buy(user.email, [seats(2)]);
  await openAs(page, '/subscriptions', user);

  await button(page, 'Cancel subscription').click();
  await confirm(page, 'Cancel subscription');
  await expect(button(page, 'Resume subscription')).toBeFocused();
  await button(page, 'Resume subscription').click();
  await confirm(page, 'Resume subscription');
  await expect(page.getByText(/€99\.98 on /)).toBeVisible();

  await shop.control('faults', { service: 'paddle', mode: 'down' });
  try {
    await button(page, 'Change seats').click();
    await button(page, 'Increase seats').click();
    await expect(page.getByRole('dialog').getByRole('alert')).toContainText(
      'could not load the price',
    );
    await expect(
      page.getByRole('dialog').getByRole('button', { name: 'Change seats' }),
    ).toBeDisabled();
  } finally {
    await shop.control('faults', { service: 'paddle', mode: 'normal' });
  }
  await button(page, 'Try again').click();
  await expect(page.getByRole('dialog')).toContainText('1 new key');
});

test('two clicks with no time between them ask once', async ({ page, shop }) => {
  const user = await shop.createUser();
  await shop.buy(user.email, [seats(2)]);
  await openAs(page, '/subscriptions', user);
  const stops: string[] = [];
  page.on('request', (request) => request.url().endsWith('/stop') && stops.push(request.method()));

  await button(page, 'Cancel subscription').click();
  const cancel = page.getByRole('dialog').getByRole('button', { name: 'Cancel subscription' });
  await expect(cancel).toBeEnabled();
  // A busy browser hands over both clicks before it runs any timer.
  await cancel.evaluate(async (one: HTMLElement) => {
    one.click();
    for (let step = 0; step < 100; step++) await Promise.resolve();
    one.click();
  });
  await expect(button(page, 'Resume subscription')).toBeVisible();
  expect(stops).toEqual(['POST']);
});

test('a cancellation left open while seats are added is refused, and shown again', async ({
  page,
  shop,
  allowErrors,
}) => {
  allowErrors(/status of 409/);
  const { idToken: token, ...user } = await shop.createUser();
  const { keys } = await shop.buy(user.email, [seats(1)]);
  await openAs(page, '/subscriptions', user);
  const dialog = page.getByRole('dialog');
  await button(page, 'Cancel subscription').click();
  await expect(dialog).toContainText(`Key ending in ${keys[0].slice(-5)}`);

  const [{ id }] = (await shop.api('/api/subscriptions', { token })).subscriptions;
  const body = { product: seats(3).product, seats: 3, dueNow: 10_000 };
  await shop.api(`/api/subscriptions/${id}/seats`, { method: 'PUT', body, token });
  await dialog.getByRole('button', { name: 'Cancel subscription' }).click();
  await expect(dialog.getByRole('alert')).toContainText('has changed since you saw this');
  await expect(dialog).toContainText('3 seats stop working');
  await confirm(page, 'Cancel subscription');
  await expect(page.getByText('Ending', { exact: true })).toBeVisible();
});

async function failRenewal(shop: Shop) {
  const user = await shop.createUser();
  await shop.buy(user.email, [seats(1)]);
  const subscription = async () =>
    (await shop.api('/api/subscriptions', { token: user.idToken })).subscriptions[0];
  await expect.poll(subscription).toBeDefined();
  await shop.control(`subscriptions/${(await subscription()).id}/card`, { declines: true });
  await shop.advanceClock(32);
  await expect.poll(subscription).toMatchObject({ status: 'past-due' });
  return { user, subscription };
}

test('a failed renewal comes first in the account, and a new card pays it', async ({
  page,
  shop,
}) => {
  const { user, subscription } = await failRenewal(shop);
  await openAs(page, '/my', user);
  await expect(page.getByRole('region', { name: 'Needs your attention' })).toContainText(
    'A payment failed',
  );
  await expect(page.getByText(/€49\.99 since /)).toBeVisible();
  await expectUsable(page);
  await button(page, 'Update card and pay').click();
  await expect(page).toHaveURL(/\/pay\?_ptxn=txn_/);
  await payByCard(page);
  await expect.poll(subscription).toMatchObject({ status: 'active' });
  await page.getByRole('main').locator('a[href="/subscriptions"]').click();
  await expect(page.getByText('Active', { exact: true })).toBeVisible();
});

test('the link in Paddle’s e-mail pays a failed renewal without a sign-in', async ({
  page,
  shop,
}) => {
  const { user, subscription } = await failRenewal(shop);
  const mail = (await shop.mail(user.email)).map(({ text }) => text).join('\n');
  await page.goto(/http\S+_ptxn=\w+/.exec(mail)[0]);
  await payByCard(page);
  await expect.poll(subscription).toMatchObject({ status: 'active' });
});
