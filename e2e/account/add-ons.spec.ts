import { payByCard } from '../support/pages';
import { expect, test } from '../support/test';
import { button, checkOut, expectUsable, licenceCard, openAs, suite } from './steps';

for (const [product, addOn, price] of [
  [suite.product, 'Head-up Display', '€1,000.00'],
  ['aerodeck-suite-a320-ceoonly-annual', 'neo add-on', '€300.00'],
]) {
  test(`an owner buys the ${addOn} later for one licence, and keeps the key`, async ({
    page,
    shop,
  }) => {
    const user = await shop.createUser();
    const { keys } = await shop.buy(user.email, [{ product, quantity: 2 }]);
    await openAs(page, '/licenses', user);
    await licenceCard(page, keys[1])
      .getByRole('link', { name: `Add the ${addOn}` })
      .click();
    await expect(page.getByRole('checkbox', { checked: true })).toHaveAccessibleName(
      new RegExp(keys[1]),
    );
    await expect(page.getByRole('region', { name: 'Summary' })).toContainText(`Due today ${price}`);
    await checkOut(page);

    await page.goto('/licenses');
    await expect(licenceCard(page, keys[1])).toContainText(new RegExp(`Add-ons\\s*${addOn}`));
    await expect(licenceCard(page, keys[0])).not.toContainText('Add-ons');
  });
}

test('an add-on that was paid elsewhere meanwhile is held, and the buyer is told', async ({
  page,
  shop,
}) => {
  const user = await shop.createUser();
  await shop.buy(user.email, [suite]);
  await openAs(page, '/licenses', user);
  await page.getByRole('link', { name: 'Add the Head-up Display' }).click();
  await button(page, 'Checkout').click();
  await button(page, 'Continue to payment').click();
  await expect(page.getByTitle('Sandbox checkout')).toBeVisible();
  const { licences } = await shop.api('/api/licences', { token: user.idToken });
  await shop.buy(user.email, [{ product: 'hud', licenceIds: [licences[0].id] }], user.idToken);

  await payByCard(page);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('We are checking your order');
  await expectUsable(page);
  await page.goto('/my');
  await expect(page.getByRole('region', { name: 'Needs your attention' })).toContainText(
    'Please do not pay again',
  );
  await expect(page.getByRole('region', { name: 'Orders' })).toContainText('Being checked');
});
