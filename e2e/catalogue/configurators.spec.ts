import { interactive } from '../support/pages';
import { expect, test } from '../support/test';
import { button, choose, holdScripts, priceBlock, summary } from './steps';

test('a trainer is configured from the home page, and both ways back find the choices @journey', async ({
  page,
}) => {
  await page.goto('/');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Welcome to Aerodeck checkout.');
  await page.getByRole('link', { name: 'B38M FMS Trainer' }).click();
  await expect(button(page, 'Continue')).toBeDisabled();
  await choose(page, 'iOS', 'Personal', 'Annual');
  await page.getByRole('textbox', { name: 'Quantity' }).fill('10');
  await expect(priceBlock(page)).toContainText('€4,500.00 per year');

  await button(page, 'Continue').click();
  await expect(page).toHaveURL('/buy/ios-fms-trainer-b38m-personal-annual/10');
  await expect(summary(page)).toContainText('Due today€4,500.00');
  await page.goBack();
  await expect(priceBlock(page)).toContainText('€4,500.00 per year');

  await page.goForward();
  await page.getByRole('link', { name: 'Change selection' }).click();
  await expect(priceBlock(page)).toContainText('iOS FMS Trainer B38M, Personal, annual€4,500.00');
});

test('a Suite is configured by keyboard alone', async ({ page }) => {
  await page.goto('/buy-aerodeck-suite/A320');
  await interactive(page);
  await page.getByRole('radio', { name: 'A320' }).focus();
  for (const key of ['ArrowRight', 'Tab', 'Space', 'Tab', '2', 'Enter'])
    await page.keyboard.press(key);
  await expect(page).toHaveURL('/buy/aerodeck-suite-b737-annual/2?addOns=hud');
  await expect(summary(page)).toContainText('Due today€5,000.00Renews at€240.00 per year');
});

test('choices made before hydration are kept, even over the presets', async ({ page }) => {
  const release = await holdScripts(page);
  await page.goto('/buy-fms-trainer/A320?platform=ios&subscription=monthly', {
    waitUntil: 'commit',
  });
  await choose(page, 'B738', 'Windows', 'Classroom');
  await page.getByRole('textbox', { name: 'Quantity' }).fill('3');
  await expect(button(page, 'Continue')).toBeDisabled();

  release();
  await button(page, 'Continue').click();
  await expect(page).toHaveURL('/buy/win-fms-trainer-b738-classroom-monthly/3');
});

for (const [path, message] of [
  ['/buy-fms-trainer/A380', 'Unknown aircraft type: A380'],
  ['/buy-aerodeck-suite/%3Cb%3EB747', 'Unknown aircraft type: <b>B747'],
  ['/buy/no-such-thing/1', 'product no-such-thing not found'],
]) {
  test(`${path} shows the error page with its message`, async ({ page }) => {
    await page.goto(path);
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Oops!');
    await expect(page.getByText(message)).toBeVisible();
  });
}

test.describe('in a German browser', () => {
  test.use({ locale: 'de-DE' });

  test('prices are written the German way', async ({ page }) => {
    await page.goto('/buy-aerodeck-suite/A322');
    await expect(priceBlock(page)).toContainText('1.800,00 €');
    await button(page, 'Continue').click();
    await expect(summary(page)).toContainText('Due today1.800,00 €');
  });
});

test('the choices survive a reload and the requirements page, and the address can be shared', async ({
  page,
  context,
}) => {
  const offer = 'Windows FMS Trainer B38M, Classroom, annual';
  await page.goto('/buy-fms-trainer');
  await choose(page, 'B38M', 'Windows', 'Classroom', 'Annual');
  await page.getByRole('textbox', { name: 'Quantity' }).fill('7');
  await expect(page).toHaveURL(/quantity=7/);
  await page.reload();
  await expect(priceBlock(page)).toContainText(offer);
  await page.getByRole('main').getByRole('link', { name: 'Windows' }).click();
  await page.getByRole('link', { name: 'Buy Windows FMS Trainer' }).click();
  await expect(priceBlock(page)).toContainText(offer);

  const other = await context.newPage();
  await other.goto(page.url());
  await expect(priceBlock(other)).toContainText(offer);
  await expect(priceBlock(other)).toContainText('7 seats');
});

test('a quantity is read as it is typed, and minus keeps the focus down to 1', async ({ page }) => {
  await page.goto(
    '/buy-fms-trainer/B738?platform=win&licence=personal&subscription=annual&quantity=20',
  );
  const quantity = page.getByRole('textbox', { name: 'Quantity' });
  await expect(quantity).toHaveValue('20');
  for (const key of ['Home', 'Delete', '3']) await quantity.press(key);
  await expect(priceBlock(page)).toContainText('30 seats');
  for (const [text, seats] of [
    ['05', 5],
    [' 12', 12],
    ['2,000', 2000],
    ['２５', 25],
    ['2', 2],
  ]) {
    await quantity.selectText();
    await quantity.pressSequentially(text);
    await quantity.blur();
    await expect(quantity).toHaveValue(String(seats));
  }
  await button(page, 'Decrease quantity').press('Enter');
  await expect(button(page, 'Decrease quantity')).toBeDisabled();
  await expect(button(page, 'Decrease quantity')).toBeFocused();
});

test('a link with no quantity means one, and `addons` names the add-ons', async ({ page }) => {
  await page.goto('/buy/aerodeck-suite-b737-annual?addons=hud');
  await expect(summary(page)).toContainText('Due today€2,500.00');
  await expect(summary(page)).toContainText('cancel renewals');
  await page.goto('/buy/hud/1');
  await expect(summary(page)).toContainText('Due today€1,000.00');
  await expect(summary(page)).not.toContainText(/renew/i);
});
