import { storeCart } from '../catalogue/steps';
import {
  button,
  expect,
  payInShop,
  radio,
  setAttribute,
  storedProducts,
  suite,
  test,
  trainer,
} from './hosts';

const monthly = 'win-fms-trainer-b738-personal-monthly';

function link(lines: unknown, back: string) {
  const fragment = { 'hand-off': 'f'.repeat(32), lines: JSON.stringify(lines), return: back };
  return `/pay#${new URLSearchParams(fragment)}`;
}

test('a site can cancel the checkout, and gets its lines and address', async ({
  page,
  shop,
  openHost,
  events,
}) => {
  const url = await openHost(trainer);
  await page.evaluate(() =>
    addEventListener('aerodeck-checkout', (event) => event.preventDefault()),
  );
  await button(page, 'Continue').click();
  await button(page, 'Checkout').click();
  await page.getByText('Your cart already holds 1 of these.').waitFor();
  expect(await events('checkout')).toEqual([
    {
      from: 'aerodeck-trainer',
      lines: [{ product: monthly, quantity: 1 }],
      url: expect.stringContaining(`${shop.url}/pay#hand-off=`),
    },
  ]);
  await button(page, 'Add to cart').click();
  await expect(page).toHaveURL(`${url}/`);
});

test('only paid lines leave the site’s cart, however the buyer returns, and none the shop’s', async ({
  page,
  context,
  openHost,
}) => {
  await storeCart(page, [{ product: monthly, quantity: 3 }]);
  const url = await openHost(`${trainer}<aerodeck-suite loading="eager"></aerodeck-suite>`);
  await button(page.locator('aerodeck-trainer'), 'Continue').click();
  await button(page, 'Add to cart').click();
  await button(page, 'Continue').click();
  await button(page.locator('aerodeck-suite'), 'Checkout').click();
  await expect(page.getByText('Payment 1 of 2')).toBeVisible();
  const handOff = page.url();

  const lookUp = page.waitForResponse('**/api/hand-offs/*');
  await page.goBack();
  await (await lookUp).finished();
  await button(page, 'Continue').first().waitFor();
  expect(await storedProducts(page)).toEqual([monthly, suite]);

  await page.goto(handOff);
  await payInShop(page);
  const site = await context.newPage();
  await site.goto(url);
  await expect.poll(() => storedProducts(site)).toEqual([suite]);

  await page.getByRole('link', { name: 'Pay for the rest' }).click();
  await expect(page.getByText('Payment 2 of 2')).toBeVisible();
  await payInShop(page);
  await expect(page.getByRole('link', { name: 'Cart, 3 items' })).toBeVisible();
  await expect(page.getByText('There is more in your cart')).toBeHidden();
  await site.reload();
  await expect.poll(() => storedProducts(site)).toEqual([]);

  await page.goto(handOff);
  await expect(page.getByText('You have paid for these items')).toBeVisible();
  expect(await context.cookies()).toEqual([]);
});

test('a tampered link changes no price and sends the buyer nowhere', async ({ page, shop }) => {
  const cheap = { product: suite, quantity: 1, amount: 1, total: 1, discountIds: ['all'] };
  await page.goto(
    link([cheap, { product: 'free-gift', quantity: 1 }], 'https://elsewhere.example/'),
  );
  await expect(page.getByRole('region', { name: 'Summary' })).toContainText('€1,500');
  await expect(page.getByText('“free-gift” is not on sale.')).toBeVisible();
  await payInShop(page);
  await expect(page.getByText('€1,500').first()).toBeVisible();
  await expect(page.getByRole('link', { name: 'Return to elsewhere.example' })).toBeVisible();
  expect(page.url()).toContain(`${shop.url}/order/`);

  await page.goto(link([{ product: monthly, quantity: 1 }], 'javascript:alert(1)'));
  await expect(page.getByLabel('E-mail address')).toBeVisible();
  await expect(page.getByRole('link', { name: /^Return to/ })).toHaveCount(0);

  await page.goto(link([{ product: suite, quantity: -1 }], ''));
  await expect(page.getByText('This checkout link is damaged')).toBeVisible();
});

test('an element keeps its choices through a reload and the shop, and a change replaces the line', async ({
  page,
  openHost,
}) => {
  const url = await openHost(trainer);
  await radio(page, 'iOS').check();
  await page.reload();
  await expect(radio(page, 'iOS')).toBeChecked();
  await expect(page).toHaveURL(`${url}/`);
  await button(page, 'Continue').click();
  await button(page, 'Checkout').click();
  await page.getByLabel('E-mail address').waitFor();

  await page.goBack();
  await radio(page, 'Annual').check();
  await button(page, 'Continue').click();
  await button(page, 'Checkout').click();
  await payInShop(page);
  await page.goBack();
  await button(page, 'Continue').click();
  await expect(page.getByText('You have just bought this.')).toBeVisible();
  expect(await storedProducts(page)).toEqual([]);
});

test('a change after a checkout of untouched presets replaces the line, by hand or by attribute', async ({
  page,
  openHost,
}) => {
  await openHost(trainer);
  await button(page, 'Continue').click();
  await button(page, 'Checkout').click();
  await page.getByLabel('E-mail address').waitFor();
  await page.goBack();
  await radio(page, 'iOS').check();
  await button(page, 'Continue').click();
  const replaces = page.getByText('This replaces 1 × Windows FMS Trainer');
  await expect(replaces).toBeVisible();

  await setAttribute(page, 'aerodeck-trainer', 'subscription', 'annual');
  await expect(radio(page, 'Annual')).toBeChecked();
  await expect(radio(page, 'iOS')).toBeChecked();
  await button(page, 'Continue').click();
  await expect(replaces).toBeVisible();
});
