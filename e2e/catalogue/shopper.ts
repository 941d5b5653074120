import { expect, type Page } from '@playwright/test';
import fc from 'fast-check';
import { cards, checkoutFrame, payByCard } from '../support/pages';
import { button, expectThanks, giveAddress, heading, summary } from './steps';

const cents = (text: string) => Number(/€([\d,]+\.\d\d)/.exec(text)![1].replace(/\D/g, ''));

/**
 * Moves through the shop at random. Its model is what a person remembers: what each page of the
 * history showed, what the cart held, and the amount beside the last Checkout.
 */
export function createShopper(page: Page, email: string, seed: number) {
  const dice = fc.sample(fc.noBias(fc.nat()), { seed, numRuns: 2000 });
  const pick = <T>(list: T[]): T => list[dice.pop()! % list.length];
  const press = (target) => (pick([true, false]) ? target.dblclick() : target.click());
  const link = (name) => page.getByRole('link', { name }).first();
  const read = <T>(script: string) => page.evaluate<T>(script);
  const cart = () => read<string>(`localStorage.getItem('aerodeck.cart')`);
  const entry = () => read<string>('navigation.currentEntry.key');
  const amount = async (label: string) =>
    cents(await summary(page).locator('dl > div', { hasText: label }).innerText());
  const choices = () =>
    read<string>(`[...document.querySelectorAll('main :checked, main [inputmode]')]
      .map((input) => input.value).join()`);

  const shown = new Map<string, string>();
  /** What is still to pay of the last Checkout's amount, while the cart is as that left it. */
  let agreed: number | undefined;
  const paid: { net: number; total: number }[] = [];
  const log: string[] = [];

  async function where() {
    const path = new URL(page.url()).pathname;
    const [name, title] = [
      ['configure', /user licence/, /^\/buy-/],
      ['buy', /Your selection/, /^\/buy\//],
      ['cart', /Your cart/, /^\/cart/],
      ['pay', /Payment/, /^\/pay/],
      ['order', /Thank you/, /^\/order/],
      ['home', /Welcome/, /^\/$/],
    ].find(([, , pattern]) => pattern.test(path));
    await expect(heading(page)).toHaveText(title);
    await page.waitForFunction(`performance.getEntriesByName('aerodeck:interactive').length`);
    await expect(page.getByRole('main').getByText(/…$/)).toHaveCount(0);
    return name;
  }

  async function leaveBy(target) {
    const before = page.url();
    await press(target);
    await expect(page).not.toHaveURL(before);
  }

  const moves = {
    async choose() {
      const controls = page.getByRole('main').locator('input[type=radio], input[type=checkbox]');
      await pick(await controls.all()).click();
    },
    async count() {
      await page
        .getByRole('textbox', { name: 'Quantity' })
        .first()
        .fill(pick(['1', '3', '012']));
    },
    async continue() {
      for (const group of await page.locator('fieldset:has([type=radio])').all()) {
        if ((await group.locator(':checked').count()) > 0) continue;
        await pick(await group.getByRole('radio').all()).click();
      }
      shown.set(await entry(), await choices());
      const price = cents(await page.locator('[part=price-block]').innerText());
      await leaveBy(button(page, 'Continue'));
      expect(await where()).toBe('buy');
      const items = await page
        .locator('[part=card] dd')
        .evaluateAll((all) =>
          all.filter((one) => !one.closest('[aria-label=Summary]')).map((one) => one.textContent),
        );
      const signed = items.map((text) => cents(text) * (/^[-−]/.test(text) ? -1 : 1));
      expect(signed.reduce((sum, item) => sum + item)).toBe(price);
    },
    change: () => leaveBy(link('Change selection')),
    async keepBoth() {
      if (await page.getByLabel('Keep both').isVisible())
        await page.getByLabel('Keep both').click();
    },
    async add() {
      await button(page, 'Add to cart').click();
      const once = await cart();
      await press(button(page, 'Add to cart'));
      expect(await cart()).toBe(once);
    },
    async checkout() {
      if (!(await button(page, 'Checkout').isVisible())) return;
      const beside = await amount('Due today');
      await leaveBy(button(page, 'Checkout'));
      expect(await where()).toBe('pay');
      agreed = beside;
    },
    async remove() {
      const buttons = await page.getByRole('button', { name: /^Remove(?! code)/ }).all();
      if (buttons.length === 0) return;
      await press(pick(buttons));
      expect(JSON.parse(await cart()).lines).toHaveLength(buttons.length - 1);
    },
    async decline() {
      if (!(await reachCardForm())) return;
      await payByCard(page, cards.declined);
      await expect(checkoutFrame(page).getByText('Your card was declined')).toBeVisible();
    },
    async pay() {
      if (!(await reachCardForm())) return;
      const payment = { net: await amount('Before VAT'), total: await amount('Due today') };
      const second = page.getByText('come next');
      const rest = (await second.isVisible()) ? cents(await second.innerText()) : 0;
      expect(payment.net + rest).toBe(agreed ?? payment.net + rest);
      await payByCard(page);
      await expectThanks(page);
      paid.push(payment);
      agreed = rest;
    },
    async payTheRest() {
      if (agreed) await leaveBy(link('Pay for the rest'));
    },
    async back() {
      if (await read('navigation.canGoBack')) await page.goBack();
    },
    reload: () => page.reload(),
    async shop() {
      if (new URL(page.url()).pathname !== '/')
        await leaveBy(page.getByRole('link', { name: 'Aerodeck', exact: true }));
      await where();
      await leaveBy(link(pick([/B737 Suite/, /A320 Suite/, 'B38M FMS Trainer'])));
    },
    openCart: () => leaveBy(link(/^Cart/)),
  };

  async function reachCardForm() {
    if (!(await summary(page).isVisible())) return false;
    if (await button(page, 'Continue to payment').isVisible()) await giveAddress(page, email);
    await expect(summary(page)).toContainText('Before VAT');
    return true;
  }

  const offered = {
    home: 'shop',
    configure: 'choose choose count continue continue continue back reload',
    buy: 'checkout checkout checkout add change keepBoth back reload shop openCart',
    cart: 'checkout checkout remove back reload shop',
    pay: 'decline decline pay pay back back back reload openCart',
    order: 'payTheRest payTheRest back shop',
  };

  async function make(name: string) {
    log.push(name);
    const before = await cart();
    await moves[name]();
    const now = await where();
    if (!['add', 'checkout', 'remove', 'pay'].includes(name)) expect(await cart()).toBe(before);
    if (['add', 'remove'].includes(name)) agreed = undefined;
    if (now !== 'configure') return;
    const earlier = ['back', 'reload'].includes(name) && shown.get(await entry());
    if (earlier) await expect.poll(choices).toBe(earlier);
    shown.set(await entry(), await choices());
  }

  return { paid, log, step: async () => make(pick(offered[await where()].split(' '))) };
}
