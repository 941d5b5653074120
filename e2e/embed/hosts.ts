import type { Frame, Page } from '@playwright/test';
import { serveSite } from '../../examples/site-server.js';
import { test as base, expect, newEmail } from '../support/test';
import { payByCard } from '../support/pages';

interface HostOptions {
  head?: string;
  files?: Record<string, string>;
  headers?: Record<string, string>;
  port?: number;
  shopUrl?: string;
}

interface HostFixtures {
  /** Serves files on another site than the shop's, and gives its address. */
  serve: (files: Record<string, string>, options?: HostOptions) => Promise<string>;
  /** Opens a page of another site that has the script and this body. */
  openHost: (body: string, options?: HostOptions) => Promise<string>;
  /** The details of the events of one kind that have reached the document, with their element. */
  events: (name: string, scope?: Page | Frame) => Promise<Record<string, unknown>[]>;
}

export const test = base.extend<HostFixtures>({
  serve: async ({}, use) => {
    const sites: { close(): void }[] = [];
    await use(async (files, options) => {
      const site = await serveSite(files, options);
      sites.push(site);
      return site.url;
    });
    for (const site of sites) site.close();
  },

  openHost: ({ page, baseURL, serve }, use) =>
    use(async (body, options = {}) => {
      const html = `<!doctype html><html lang="en"><title>Host</title>
        <link rel="icon" href="/icon.css">${options.head ?? ''}
        <script src="${options.shopUrl ?? baseURL}/embed.js" async></script><body>${body}`;
      const url = await serve({ '/': html, '/icon.css': '', ...options.files }, options);
      await page.goto(url);
      return url;
    }),

  events: async ({ page, context }, use) => {
    await context.addInitScript(() => {
      const heard: object[] = [];
      Object.assign(window, { heard });
      const names = 'ready selection cart-change checkout purchase session navigate error';
      for (const name of names.split(' ')) {
        document.addEventListener(`aerodeck-${name}`, (event) => {
          const { target, detail } = event as CustomEvent;
          heard.push([name, { from: (target as Element).localName, ...detail }]);
        });
      }
    });
    await use(async (name, scope = page) => {
      const heard = await scope.evaluate<[string, Record<string, unknown>][]>('heard');
      return heard.filter(([type]) => type === name).map(([, detail]) => detail);
    });
  },
});

export { expect };

export const trainer =
  '<aerodeck-trainer aircraft="B738" platform="windows" licence="personal" subscription="monthly"></aerodeck-trainer>';

export const hiddenCart = '<aerodeck-cart hidden></aerodeck-cart>';
export const suite = 'aerodeck-suite-b737-annual';

/** Calls a method of the page's first element. A rejection names its `code`. */
export function call(scope: Page | Frame, method: string, argument?: unknown) {
  return scope
    .locator('aerodeck-cart, aerodeck-suite')
    .first()
    .evaluate(
      async (element, [name, given]) => {
        await customElements.whenDefined(element.localName);
        return element[name](given).catch((error) => {
          throw new Error(`${error.code}: ${error.message}`);
        });
      },
      [method, argument] as const,
    );
}

export const button = (scope: Pick<Page, 'getByRole'>, name: string) =>
  scope.getByRole('button', { name, exact: true });
export const radio = (scope: Pick<Page, 'getByRole'>, name: string) =>
  scope.getByRole('radio', { name, exact: true });

export function setAttribute(page: Page, tag: string, name: string, value: string) {
  return page.locator(tag).evaluate((element, [a, b]) => element.setAttribute(a, b), [name, value]);
}

/** Pays on the shop's payment page, and waits for the keys. */
export async function payInShop(page: Page, email = newEmail()) {
  await page.getByLabel('E-mail address').fill(email);
  await button(page, 'Continue to payment').click();
  await payByCard(page);
  await expect(page.locator('[part=licence-key] code').first()).toHaveText(/^[\w-]{16,}$/);
}

export function storedProducts(page: Page) {
  return page.evaluate(() =>
    JSON.parse(localStorage.getItem('aerodeck.cart') ?? '{"lines":[]}').lines.map(
      (line: { product: string }) => line.product,
    ),
  );
}
