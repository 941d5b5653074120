import { formatPrice } from '@aerodeck/shared-domain';
import { expectAccessible, signIn } from '../support/pages';
import { expect, newEmail, test } from '../support/test';

test('the sandbox makes an owner and a past year of sales once, and leaves earlier purchases alone', async ({
  page,
  startShop,
}) => {
  test.slow();
  const shop = await startShop({ DATABASE_URL: '' });
  const admin = (path: string) => shop.api(`/api/admin/${path}`, { token: shop.adminToken });
  const sales = () => admin('sales?from=2000-01-01');
  expect(await sales()).toMatchObject({ payments: 0 });

  const email = newEmail();
  await shop.buy(email, [{ product: 'win-fms-trainer-a322-personal-monthly', quantity: 1 }]);
  const { idToken: token } = await shop.createUser(email);
  const own = async () => [
    await shop.api('/api/licences', { token }),
    await shop.api('/api/subscriptions', { token }),
    await shop.api('/api/orders', { token }),
  ];
  const before = await own();

  await page.goto(shop.sandboxUrl);
  const [owner] = await Promise.all([
    shop.control('demo-owner', {}),
    page.getByRole('button', { name: 'Make a demo owner' }).click({ timeout: 0 }),
  ]);
  await expect(page.getByText(owner.password)).toBeVisible();
  await expectAccessible(page);

  const year = await sales();
  expect(new Set(year.days.map(({ day }) => day.slice(0, 7))).size).toBeGreaterThanOrEqual(12);
  expect(year).toMatchObject({ refunds: 3, renewalsDue: { overdue: { subscriptions: 1 } } });
  expect(year.payments).toBeGreaterThan(50);
  const lists = ['held-orders', 'unmatched-refunds', 'doubtful-payments', 'failed-events'];
  const listed = await Promise.all(lists.map(async (list) => (await admin(list)).items.length));
  expect(listed).toEqual([1, 1, 0, 0]);
  expect((await admin('partners/report')).partners).toMatchObject([
    { partner: 'hangar-nine', orders: 3 },
    { partner: 'left-seat', orders: 2 },
  ]);
  expect(await own()).toEqual(before);

  await page.getByRole('link', { name: 'Open the console' }).click();
  await signIn(page, owner);
  await page.getByRole('link', { name: 'Figures' }).click();
  await expect(page.getByRole('region', { name: 'Net sales' })).toContainText(
    formatPrice((await admin('sales')).net, 'en-GB'),
  );
  await expect(page.getByRole('img', { name: / by (day|product)$/ })).toHaveCount(4);

  await page.close();
  await shop.restart();
  expect(await shop.control('demo-owner', {})).toEqual(owner);
  expect((await sales()).payments).toBe(year.payments);
});
