import { seats, suite } from '../account/steps';
import { expect, newEmail, test } from '../support/test';
import { admin, expectUsable, openConsole } from './steps';

test('a part is refunded once, despite a lost reply or a colleague', async ({
  page,
  shop,
  context,
  allowErrors,
}) => {
  allowErrors(/ERR_FAILED/, /status of 409/);
  const email = newEmail();
  const { transactionId } = await shop.buy(email, [suite, seats(2, 'annual')]);
  const goneBack = async () => {
    const { lines } = await admin(shop, `payments/${transactionId}/refund-preview`, {});
    return lines.reduce((sum, { paid, left }) => sum + paid - left, 0);
  };
  await openConsole(page, shop, 'owner');
  await page.getByRole('searchbox', { name: 'Find a customer' }).fill(email);
  await page.keyboard.press('Enter');
  const dialog = page.getByRole('dialog');
  const open = () => page.getByRole('button', { name: /^Refund/ }).click();
  const confirm = dialog.getByRole('button', { name: /^Refund/ });
  const amount = dialog.getByLabel(/^Amount for/);
  async function chooseSeats() {
    await dialog.getByLabel('A part').check();
    await dialog.getByRole('checkbox', { name: /Trainer/ }).check();
  }

  await test.step('the consequence follows the choice', async () => {
    await open();
    await expect(dialog).toContainText('The order is marked as refunded.');
    await chooseSeats();
    await expect(dialog).toContainText(/2 licences of .*Trainer.*revoked/);
    await expect(dialog).not.toContainText('The order is marked');
    await amount.fill('99999');
    await expect(amount).toHaveAccessibleDescription(/Write an amount/);
    await expect(confirm).toBeDisabled();
    await amount.fill('12,5');
    await expect(confirm).toHaveText('Refund €12.50');
    await expect(dialog).toContainText('No licence changes.');
    await expectUsable(page);
  });

  await test.step('trying again after a lost reply is refused, also once Paddle has approved', async () => {
    await page.route('**/refund', (route) => route.fetch().then(() => route.abort()), { times: 1 });
    await dialog.getByLabel('Reason').fill('Goodwill');
    await confirm.click();
    await expect(dialog.getByRole('alert')).toBeVisible();
    await expect(amount).toBeDisabled();

    const paddle = await context.newPage();
    await paddle.goto(`${shop.sandboxUrl}/payments`);
    const asked = paddle.getByRole('row').filter({ hasText: transactionId });
    await asked.getByRole('button', { name: 'Approve' }).click();
    await expect.poll(goneBack).toBe(1250);
    await paddle.close();

    await confirm.click();
    await expect(dialog).toContainText('Your first try probably went through');
    await dialog.getByRole('button', { name: 'Back to the page' }).click();
  });

  await test.step('a refund that somebody makes while the dialog is open stops it', async () => {
    await open();
    await expect(dialog).toContainText('€12.50 has gone back');
    await shop.refund(transactionId);
    await chooseSeats();
    await expect(dialog).toContainText('has just had another refund');
    await expect(confirm).toBeDisabled();
    await dialog.getByRole('button', { name: 'Go back' }).click();
    await open();
    await expect(dialog).toContainText('refunded in full');
  });
});
