import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';
import puppeteer, { type Frame, type Page } from 'puppeteer-core';
import { findFirefox } from '../../scripts/steps/firefox.js';
import { cards } from '../support/pages';
import { test as base, expect } from './hosts';

// Playwright drives only its own build of Firefox: its BiDi client needs commands that ESR lacks.

/** Firefox sends all but loopback to its proxy, its own calls home too. */
const through = (port: number) => ({
  'network.proxy.type': 1,
  'network.proxy.http': '127.0.0.1',
  'network.proxy.http_port': port,
  'network.proxy.ssl': '127.0.0.1',
  'network.proxy.ssl_port': port,
  'network.proxy.allow_bypass': false,
  'network.proxy.failover_direct': false,
  'network.dns.disabled': true,
  'network.trr.mode': 5,
});

export const test = base.extend<{ tab: Page }>({
  /** A tab of a stock Firefox. An error in it fails the test, and so does a request to another host. */
  // `startShop` comes first, so that a test's shops outlive the browser.
  // eslint-disable-next-line @typescript-eslint/no-unused-vars
  tab: async ({ startShop }, use) => {
    base.skip(!findFirefox() && !process.env.CI, 'Firefox is not installed.');
    const proxy = createServer((socket) => socket.destroy());
    await once(proxy.listen(0, '127.0.0.1').unref(), 'listening');
    const browser = await puppeteer.launch({
      browser: 'firefox',
      executablePath: findFirefox(),
      extraPrefsFirefox: through((proxy.address() as AddressInfo).port),
      defaultViewport: { width: 1280, height: 900 },
      timeout: 60_000,
    });
    const problems: string[] = [];
    try {
      const tab = await browser.newPage();
      tab.on('pageerror', (error) => problems.push(`Uncaught ${error}`));
      tab.on('console', (message) => message.type() === 'error' && problems.push(message.text()));
      tab.on('request', (request) => {
        const { hostname } = new URL(request.url());
        if (!['localhost', '127.0.0.1', ''].includes(hostname)) problems.push(request.url());
      });
      await use(tab);
    } finally {
      await browser.close();
      proxy.close();
    }
    expect(problems, 'Errors in the browser').toEqual([]);
  },
});

/** Waits for a visible element with this text, in the page or in a shadow root. */
export async function find(scope: Page | Frame, selector: string, text = '') {
  const found = await scope.waitForFunction(
    (selector, text) => {
      const within = (root: ParentNode): Element[] =>
        [...root.querySelectorAll('*')].flatMap((one) =>
          one.shadowRoot ? [one, ...within(one.shadowRoot)] : [one],
        );
      return within(document).find(
        (one) => one.matches(selector) && one.textContent.includes(text) && one.checkVisibility(),
      );
    },
    { polling: 100 },
    selector,
    text,
  );
  return found.asElement();
}

export async function press(scope: Page | Frame, selector: string, text?: string) {
  await (await find(scope, `:is(${selector}):not(:disabled)`, text)).asLocator().click();
}

export async function type(scope: Page | Frame, selector: string, text: string) {
  await (await find(scope, selector)).type(text);
}

/** Pays on the shop's payment page, whose address is filled in, and waits for the keys. */
export async function pay(tab: Page) {
  await press(tab, 'button', 'Continue to payment');
  const form = await tab.waitForFrame(
    (frame) => frame !== tab.mainFrame() && /^http/.test(frame.url()),
  );
  await find(form, 'button[type=submit]:enabled');
  await type(form, '[name=card]', cards.accepted);
  await press(form, 'button[type=submit]');
  await find(tab, '[part=licence-key] code');
}
