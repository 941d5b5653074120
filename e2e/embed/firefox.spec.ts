import type { Page } from 'puppeteer-core';
import { freePort } from '../support/ports';
import { newEmail } from '../support/test';
import { find, pay, press, test, type } from './firefox';
import { expect, suite } from './hosts';

/** A page that keeps the events that it hears, through reloads too. */
const site = (shopUrl: string, body: string) => ({
  '/': `<!doctype html><html lang="en"><title>Host</title><link rel="icon" href="data:,">
    <script>
      const heard = (name) => JSON.parse(sessionStorage[name] ?? '[]');
      for (const name of ['purchase', 'session', 'navigate', 'error']) {
        addEventListener('aerodeck-' + name, ({ detail }) => {
          sessionStorage[name] = JSON.stringify([...heard(name), detail]);
        });
      }
    </script>
    <script src="${shopUrl}/embed.js"></script><body>${body}`,
});

const ownButton = () => `<aerodeck-cart id="shop" hidden email="${newEmail()}"></aerodeck-cart>
  <button onclick="shop.addLine({ product: '${suite}', quantity: 1 }); shop.checkout()">Buy</button>`;

async function backToSite(tab: Page) {
  await tab.evaluate(() => history.go(-navigation.currentEntry.index - 1));
  await find(tab, 'button[onclick]');
}

test('in Firefox, under hostile styles, a shopper configures, pays and comes back', async ({
  tab,
  shop,
  serve,
}) => {
  const url = await serve(
    site(
      shop.url,
      `<style>
        * { color: red !important; font: italic 31px/3 cursive !important; letter-spacing: 5px !important }
        div, button, input, label, h1, [part] { all: unset !important }
      </style>
      <aerodeck-trainer aircraft="B738" platform="windows" licence="personal" subscription="monthly"
        email="${newEmail()}" style="--aerodeck-accent: #aa0044"></aerodeck-trainer>`,
    ),
  );
  await tab.goto(url);
  const look = await (
    await find(tab, 'button', 'Continue')
  ).evaluate((button) => {
    const { backgroundColor, color, fontStyle, letterSpacing } = getComputedStyle(button);
    return [backgroundColor, color, fontStyle, letterSpacing];
  });
  expect(look).toEqual(['rgb(170, 0, 68)', 'rgb(255, 255, 255)', 'normal', 'normal']);

  await press(tab, 'label', 'iOS');
  await press(tab, 'button', 'Continue');
  await press(tab, 'button', 'Add to cart');
  await press(tab, 'a', 'View cart');
  await find(tab, 'h1', 'Your cart');
  await press(tab, 'button', 'Checkout');
  await pay(tab);
  await press(tab, 'a', 'Return to');
  await find(tab, 'aerodeck-trainer');
  await expect
    .poll(() => tab.evaluate('heard("purchase")'))
    .toMatchObject([{ lines: [{ product: 'ios-fms-trainer-b738-personal-monthly' }] }]);
  expect(await tab.evaluate('heard("navigate")')).toEqual([{ page: 'summary' }, { page: 'cart' }]);
  expect(await tab.$eval('aerodeck-trainer', (one) => one.getCart())).toMatchObject({ lines: [] });
});

test('in Firefox, a site’s own button sells through a hidden element, and Back tells of it once', async ({
  tab,
  shop,
  serve,
}) => {
  const url = await serve(site(shop.url, ownButton()));
  await tab.goto(url);
  await press(tab, 'button', 'Buy');
  await pay(tab);
  const orderId = new URL(await tab.evaluate(() => location.href)).pathname.split('/').at(-1);
  const purchases = [{ orderId, lines: [{ product: suite, quantity: 1 }], total: 150_000 }];

  await backToSite(tab);
  await expect.poll(() => tab.evaluate('heard("purchase")')).toEqual(purchases);
  // After Back, `tab.reload()` can miss the end of the navigation that it waits for.
  await tab.evaluate(() => {
    document.body.replaceChildren();
    location.reload();
  });
  await find(tab, 'button[onclick]');
  expect(await tab.evaluate('shop.getCart()')).toMatchObject({ lines: [] });
  expect(await tab.evaluate('heard("purchase")')).toEqual(purchases);
});

test('in Firefox, a page that was left while it asked for its turn still hears of the purchase', async ({
  tab,
  shop,
  serve,
}) => {
  // The first request for a lock is held back until the very moment at which the page is left.
  const url = await serve(
    site(
      shop.url,
      `<script>
        const { locks } = navigator;
        addEventListener('pagehide', () => window.heldBack(), { once: true });
        locks.request = (...asked) => {
          delete locks.request;
          return new Promise((resolve) => (window.heldBack = () => resolve(locks.request(...asked))));
        };
        addEventListener('aerodeck-checkout', (event) => {
          event.preventDefault();
          window.payUrl = event.detail.url;
          dispatchEvent(new Event('focus'));
        });
      </script>
      ${ownButton()}`,
    ),
  );
  await tab.goto(url);
  await press(tab, 'button', 'Buy');
  await tab.waitForFunction('window.heldBack', { polling: 100 });
  await tab.evaluate('location.assign(payUrl)');
  await pay(tab);

  await backToSite(tab);
  await expect.poll(() => tab.evaluate('heard("purchase")')).toMatchObject([{ total: 150_000 }]);
  expect(await tab.evaluate('shop.getCart()')).toMatchObject({ lines: [] });
});

test('in Firefox, a customer signs in on a trusted site and sees their key', async ({
  tab,
  startShop,
  serve,
}) => {
  const port = await freePort();
  const shop = await startShop({ TRUSTED_ORIGINS: `http://127.0.0.1:${port}` });
  const { email, password } = await shop.createUser();
  const { keys } = await shop.buy(email, [{ product: suite, quantity: 1 }]);
  const body = '<aerodeck-account page="licences"></aerodeck-account>';
  await tab.goto(await serve(site(shop.url, body), { port }));

  const form = 'form[data-amplify-authenticator-signin]';
  await press(tab, '[role=tab]', 'Sign In');
  await type(tab, `${form} [name=username]`, email);
  await type(tab, `${form} [name=password]`, password);
  await press(tab, `${form} button[type=submit]`);
  await find(tab, 'code', keys[0]);
  expect(await tab.evaluate('heard("session")')).toEqual([
    { signedIn: false, email: null },
    { signedIn: true, email },
  ]);
  expect(await tab.evaluate('heard("error")')).toEqual([]);
});
