import { openAs, switchTo } from '../account/steps';
import { payByCard } from '../support/pages';
import { expect, test } from '../support/test';
import {
  button,
  checkOut,
  expectThanks,
  monthlyTrainer,
  openCardForm,
  storeCart,
  suite,
  summary,
} from './steps';

test('signing out closes the card form, and the rest of the cart is paid without the owner’s line', async ({
  page,
  shop,
}) => {
  const user = await shop.createUser();
  await shop.buy(user.email, [{ product: suite, quantity: 1 }]);
  await storeCart(page, [{ product: monthlyTrainer, quantity: 2 }]);
  await openAs(page, '/licenses', user);
  await page.getByRole('link', { name: 'Add the Head-up Display' }).click();
  await checkOut(page);
  await button(page, 'Continue to payment').click();
  await expect(summary(page)).toContainText('Before VAT€1,099.98');

  await button(page, 'Sign out').click();
  await expect(page.getByText('You will not be charged for it')).toBeVisible();
  await expect(page.getByTitle('Sandbox checkout')).toBeHidden();
  await expect(summary(page)).toContainText('Due today€99.98');
  await expect(page.getByLabel('E-mail address')).toHaveValue('');
});

test('the next person is offered neither the open order nor the keys of one who signed out', async ({
  page,
  shop,
}) => {
  const [first, next] = [await shop.createUser(), await shop.createUser()];
  await openAs(page, '/my', first);
  await page.goto(`/buy/${suite}/1`);
  await checkOut(page);
  await openCardForm(page, first.email);
  await payByCard(page);
  await expectThanks(page);
  await page.goBack();
  await checkOut(page);
  await openCardForm(page, first.email);

  await page.goto('/my');
  await switchTo(page, next);
  await page.goto(`/buy/${suite}/1`);
  await expect(button(page, 'Checkout')).toBeVisible();
  await expect(page.getByRole('link', { name: 'See your order' })).toBeHidden();
  await checkOut(page);
  await expect(page.getByLabel('E-mail address')).toHaveValue(next.email);
});
